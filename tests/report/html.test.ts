import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { folderWith, parity, read, write } from '../support/command.ts';
import { votedRuns } from '../support/recorded.ts';
import { hostileCase, overviewWith, votedCase } from '../support/results.ts';
import { observed } from '../support/sessions.ts';

const onPath = process.env.PATH.split(delimiter).flatMap((folder) =>
  ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)),
);
const executablePath = process.env.CHROMIUM ?? onPath.find((path) => existsSync(path));

// CI must have the browser. Elsewhere, `npm test` works without one.
describe.skipIf(!executablePath && !process.env.CI)('the HTML report in Chromium', () => {
  const out = folderWith();
  const url = pathToFileURL(join(out, 'PARITY_REPORT.html')).href;
  let browser = chromium;

  beforeAll(async () => {
    const { results } = overviewWith([
      votedCase('tools/list', 'list-result'),
      votedCase('transfers/down', 'to-sub-agent'),
      votedCase('core/chat', 'plain-chat'),
      hostileCase(),
      votedRuns('tools/throws'),
      votedRuns('tools/unknown-tool'),
      votedRuns('confirmations/typed-yes'),
      {
        ...votedCase('core/lost', 'plain-chat'),
        differences: [],
        problem: { verdict: 'broken', cause: 'It does not load.' },
      },
    ]);
    const journal = (language) => JSON.stringify(observed('list-result', language).modelCalls);
    write(out, {
      'runs/results.json': JSON.stringify(results),
      'runs/cases/tools/list/repeat-1/reference/model-requests.json': journal('py'),
      'runs/cases/tools/list/repeat-1/candidate/model-requests.json': journal('js'),
    });
    await parity(['report'], out);
    browser = await chromium.launch({ executablePath, args: ['--disable-quic'] });
  });
  afterAll(() => browser.close?.());

  async function open(hash = '', options = {}) {
    const page = await browser.newPage({ offline: true, ...options });
    const trouble = [];
    page.on('request', (request) => request.url().startsWith(url) || trouble.push(request.url()));
    page.on('console', (message) => trouble.push(message.text())).on('pageerror', (error) => trouble.push(error));
    await page.goto(url + hash);
    return { page, trouble };
  }
  const visibleFindings = (page) => page.locator('.finding:visible').evaluateAll((all) => all.map(({ id }) => id));

  test('it opens offline, loads nothing else, and shows hostile text as text', async () => {
    const { page, trouble } = await open();
    expect(trouble).toEqual([]);
    expect(await page.evaluate(() => [window.hacked, document.images.length, document.scripts.length])).toEqual([
      undefined,
      0,
      1,
    ]);
    expect(await page.locator('main').innerText()).toContain('<script>window.hacked=1</script>');
  });

  const cardOf = (page, id) => page.locator(`[id="case-${id}"]`);

  test('the first screen has what is new, then the most harmful findings with what to do', async () => {
    const { page } = await open();
    const text = await page.locator('#summary').innerText();
    expect(text).toMatch(
      /^New, or not accepted\s+high harm new .*Known findings.*A tool's list result.*What to do: Return an object/s,
    );
    expect(await page.locator('header').innerText()).toMatch(
      /Failed: confirmations\/typed-yes .*Not judged: core\/lost/s,
    );
    await page.locator('header').getByRole('link', { name: 'core/lost' }).click();
    expect(await cardOf(page, 'core/lost').innerText()).toContain('It does not load.');
  });

  test('findings can be searched and filtered from the keyboard', async () => {
    const { page } = await open();
    await page.keyboard.press('/');
    await page.keyboard.type('agentName');
    expect(await visibleFindings(page)).toEqual(['finding-transfer-signature']);
    await page.getByLabel('Search').fill('');
    await page.getByLabel('Topic').selectOption('confirmations');
    await page.getByLabel('Harm').selectOption('high');
    expect(await visibleFindings(page)).toEqual(['finding-typed-yes-approves']);
    await page.getByLabel('Status').selectOption('new');
    expect(await visibleFindings(page)).toEqual([]);
  });

  test('cases can be searched and filtered, and the filters outlast a reload and a visit elsewhere', async () => {
    const { page } = await open();
    const visibleCases = () => page.locator('.case:visible').evaluateAll((all) => all.map(({ id }) => id));
    await page.getByLabel('Verdict').selectOption('known');
    expect(await visibleCases()).toEqual(['case-tools/list', 'case-transfers/down']);
    await page.getByLabel('Find a case').fill('tools/list');
    expect(await visibleCases()).toEqual(['case-tools/list']);
    await page.reload();
    expect(await visibleCases()).toEqual(['case-tools/list']);
    await page.goto('about:blank');
    await page.goBack();
    expect([await page.getByLabel('Find a case').inputValue(), await visibleCases()]).toEqual([
      'tools/list',
      ['case-tools/list'],
    ]);
  });

  test('Back returns to the link that was followed, at its place in the window', async () => {
    const { page } = await open('#finding-typed-yes-approves', { viewport: { width: 1000, height: 400 } });
    await page.locator('#finding-list-result-key > summary').click();
    const link = page.locator('#finding-list-result-key').getByRole('link', { name: 'tools/list' }).last();
    await link.scrollIntoViewIfNeeded();
    const { y } = await link.boundingBox();
    await link.click();
    expect(page.url()).toMatch(/#case-tools\/list$/);
    await page.goBack();
    expect(page.url()).toMatch(/#finding-list-result-key$/);
    expect(await link.evaluate((each) => each === document.activeElement)).toBe(true);
    expect(Math.abs((await link.boundingBox()).y - y)).toBeLessThan(2);
  });

  test('a named tile leads by keyboard to a timeline with marked values, and on to how the requests differ', async () => {
    const { page } = await open();
    const tile = page.getByRole('link', { name: 'tools/list: known' });
    expect(await tile.innerText()).toBe('≈ list');
    await tile.press('Enter');
    const card = cardOf(page, 'tools/list');
    await card.locator('.timeline').waitFor();
    expect(await card.locator('tr.structural mark').allInnerTexts()).toEqual(['result', 'results']);
    await card.getByText('Model requests').press('Enter');
    expect((await card.locator('del').allInnerTexts()).join()).toContain('"result": [');
    expect((await card.locator('ins').allInnerTexts()).join()).toContain('"results": [');
  });

  test('a timeline marks what fails the run, what only one side did, and what the model was sent', async () => {
    const { page } = await open();
    const rows = (id, mark) => cardOf(page, id).locator(`.timeline tr.${mark}`).allTextContents();
    expect(await rows('tools/throws', 'fails')).toEqual([
      expect.stringMatching(/fails the run.*tool-exception.*failed/s),
    ]);
    expect((await rows('tools/throws', 'lone')).length).toBeGreaterThan(2);
    expect((await rows('tools/unknown-tool', 'fails')).join()).toContain('(model request)');
    expect(await rows('tools/list', 'fails')).toEqual([]);
  });

  test('on a phone, both sides are on the screen, under their names', async () => {
    const { page } = await open('#case-tools/list', { viewport: { width: 390, height: 800 } });
    const cells = await cardOf(page, 'tools/list')
      .locator('tr.structural .value')
      .evaluateAll((all) =>
        all.map((cell) => ({
          ...cell.getBoundingClientRect().toJSON(),
          name: getComputedStyle(cell, '::before').content,
        })),
      );
    expect(cells[1].top).toBeGreaterThanOrEqual(cells[0].bottom);
    expect(cells[1].name).toContain('adk-js 2.0.0');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });

  test('a case has a link of its own, and a command that a button copies', async () => {
    const { page } = await open('#case-tools/list', { permissions: ['clipboard-read', 'clipboard-write'] });
    const card = cardOf(page, 'tools/list');
    expect(await card.getByRole('link', { name: 'Link to this case' }).getAttribute('href')).toBe('#case-tools/list');
    await card.getByRole('button', { name: 'Copy' }).click();
    await card.getByRole('button', { name: 'Copied' }).waitFor();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe('adk-parity run --filter tools/list');
  });

  test('a link opens its finding', async () => {
    const { page } = await open('#finding-list-result-key');
    expect(await page.locator('#finding-list-result-key table').isVisible()).toBe(true);
  });

  test("it follows the system's theme, which a button overrides", async () => {
    const { page } = await open('', { colorScheme: 'dark' });
    const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    expect(await background()).toBe('rgb(13, 17, 23)');
    await page.getByRole('button', { name: 'Light or dark' }).press('Enter');
    expect(await background()).toBe('rgb(255, 255, 255)');
  });

  test('the JUnit file is well-formed and counts the failure', async () => {
    const { page } = await open();
    const summary = await page.evaluate(
      (xml) => {
        const parsed = new DOMParser().parseFromString(xml, 'text/xml');
        return [
          parsed.documentElement.getAttribute('failures'),
          ...['parsererror', 'testcase', 'failure'].map((name) => parsed.getElementsByTagName(name).length),
        ];
      },
      read(out, 'runs/junit.xml'),
    );
    expect(summary).toEqual(['4', 0, 8, 4]);
  });
});
