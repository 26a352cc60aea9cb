import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { sideNames } from '../../harness/core/side-names.ts';
import { writeReports } from '../../harness/report/index.ts';
import { renderMarkdown, renderPages } from '../../harness/report/markdown/report.ts';
import { overviewOf } from '../../harness/report/overview.ts';
import { folderWith, read, write } from '../support/command.ts';
import { votedRuns } from '../support/recorded.ts';
import { hostileCase, overviewWith, votedCase } from '../support/results.ts';

const PY = { runtime: 'py', version: '2.17.1' };

test('the most harmful finding comes first, however few cases show it, and no text says reference or candidate', () => {
  const lists = ['a', 'b', 'c'].map((name) => votedCase(`lists/${name}`, 'list-result'));
  const text = renderMarkdown(
    overviewWith([...lists, votedRuns('tools/throws'), votedRuns('confirmations/typed-yes')]),
  );
  const places = ['typed-yes-approves', 'tool-exception', 'list-result-key'].map((id) => text.indexOf(id));
  expect(places).toEqual(places.toSorted((a, b) => a - b));
  expect(Math.min(...places)).toBeGreaterThan(0);
  expect(text).not.toMatch(/reference|candidate/i);
  expect(text).toContain('turn 1 `/turns/0/outcome`');
  expect(text).toContain('`undecided`: the runtimes differ');
});

test('with thousands of findings and problems it stays under 100 kB, and the pages have them all', () => {
  const { results } = overviewWith([hostileCase(), votedCase('lists/a', 'list-result')]);
  const many = (items, vary) => Array.from({ length: 1500 }, (_, index) => vary(items[index % items.length], index));
  const long = 'é'.repeat(700);
  const overview = overviewOf({
    ...results,
    warnings: many([long], (text) => text),
    findings: many(results.findings, (each, index) => ({
      ...each,
      id: `f${index}`,
      title: long,
      reason: long,
      framework: index % 4 === 0,
      accepted: index % 3 === 0,
    })),
    cases: many(results.cases, (each, index) => ({
      ...each,
      id: `family${index}/c`,
      problem: { verdict: 'broken', cause: long },
    })),
    unseen: many([{ title: long, stale: true, pins: [] }], (each, index) => ({ ...each, id: `s${index}` })),
  });
  expect(Buffer.byteLength(renderMarkdown(overview))).toBeLessThan(100_000);
  const pages = renderPages(overview);
  expect(pages.get('findings.md').match(/^\| é/gm)).toHaveLength(1500);
  expect(pages.get('details.md')).toContain('`s1499`');
});

test("every link leads to a file, and a later report removes its own pages but not a person's", () => {
  const out = folderWith();
  writeReports(overviewWith([hostileCase(), votedCase('lists/a', 'list-result')]), out);
  const pages = () => readdirSync(join(out, 'runs/report'));
  const targets = ['PARITY_REPORT.md', ...pages().map((name) => `runs/report/${name}`)].flatMap((file) =>
    [...read(out, file).matchAll(/[^\\]\]\(([^)]+\.md)\)/g)].map(([, target]) => join(out, dirname(file), target)),
  );
  expect(targets.length).toBeGreaterThan(10);
  expect(targets.filter((file) => !existsSync(file))).toEqual([]);
  const transcript = read(out, `runs/report/${pages().find((name) => name.startsWith('case-lists-a'))}`);
  expect(transcript).toMatch(/\| 1 \| ≠ \| .*"result".* \| .*"results"/);

  write(out, { 'runs/report/notes.md': 'Mine.' });
  writeReports(overviewWith([votedCase('core/chat', 'plain-chat')]), out);
  expect(pages()).toEqual([expect.stringMatching(/^case-core-chat-/), 'details.md', 'findings.md', 'notes.md']);
});

test('two versions of one runtime read as release notes, without the other language', () => {
  const { results } = overviewWith([votedRuns('tools/throws'), votedCase('lists/a', 'list-result')]);
  const overview = overviewOf({ ...results, reference: { ...PY, version: '2.5.0' }, candidate: PY });
  expect(renderMarkdown(overview)).toMatch(
    /^# What changes from adk-python 2.5.0 to adk-python 2.17.1\n.*## Changes in behaviour\s+### High harm.*In adk-python 2.5.0: `"failed"`/s,
  );
  expect(overview.failing[0].places.map(([runtime]) => runtime)).toEqual(['adk-python']);
});

test.each([
  [{ cases: [{ twoAgents: true }] }, [' (old agent)', ' (new agent)']],
  [{ specs: { reference: 'py', candidate: 'py@~/forks/mine/' } }, ['', ' (in mine)']],
  [{ specs: { reference: 'saved@base', candidate: 'py' } }, [' (saved)', '']],
  [{ specs: { reference: 'py@2.17.1', candidate: 'py' } }, [' (first side)', ' (second side)']],
])('sides on one version are told apart: %j', (run, marks) => {
  expect(Object.values(sideNames({ reference: PY, candidate: PY, ...run }))).toEqual(
    marks.map((mark) => `adk-python 2.17.1${mark}`),
  );
});
