import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { folderWith, parity, read, write } from '../support/command.ts';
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
    ]);
    const journal = JSON.stringify(observed('list-result', 'js').modelCalls);
    write(out, {
      'runs/results.json': JSON.stringify(results),
      'runs/cases/tools/list/repeat-1/candidate/model-requests.json': journal,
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

  test('findings can be searched and filtered from the keyboard', async () => {
    const { page } = await open();
    await page.keyboard.press('/');
    await page.keyboard.type('agentName');
    expect(await visibleFindings(page)).toEqual(['finding-transfer-signature']);
    await page.getByLabel('Search').fill('');
    await page.getByLabel('Dimension').selectOption('tool-results');
    expect(await visibleFindings(page)).toEqual(['finding-list-result-key']);
    await page.getByLabel('Status').selectOption('new');
    expect(await visibleFindings(page)).toEqual([]);
  });

  test('the map leads by keyboard to a timeline with marked values, and on to the requests', async () => {
    const { page } = await open();
    await page.getByRole('link', { name: 'tools/list: known' }).press('Enter');
    const card = page.locator('[id="case-tools/list"]');
    await card.locator('.timeline').waitFor();
    expect(await card.locator('tr.structural mark').allInnerTexts()).toEqual(['result', 'results']);
    await card.getByText('Model requests').press('Enter');
    expect(await card.locator('pre:visible').last().innerText()).toContain('Keep the pantry stocked.');
  });

  test('a link opens its finding', async () => {
    const { page } = await open('#finding-list-result-key');
    expect(await page.locator('#finding-list-result-key table').isVisible()).toBe(true);
  });

  test("it follows the system's theme, which a button overrides", async () => {
    const { page } = await open('', { colorScheme: 'dark' });
    const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    expect(await background()).toBe('rgb(13, 17, 23)');
    await page.getByRole('button').press('Enter');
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
    expect(summary).toEqual(['1', 0, 4, 1]);
  });
});
