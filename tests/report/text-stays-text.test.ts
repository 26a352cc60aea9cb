import { join } from 'node:path';
import { marked } from 'marked';
import { expect, test } from 'vitest';
import { renderCase } from '../../harness/report/case-view.ts';
import { renderJunit } from '../../harness/report/junit.ts';
import { renderMarkdown } from '../../harness/report/markdown/report.ts';
import { appendStepSummary } from '../../harness/report/step-summary.ts';
import { renderSummary } from '../../harness/report/terminal.ts';
import { folderWith, read } from '../support/command.ts';
import { hostileCase, overviewWith, votedCase } from '../support/results.ts';

const overview = overviewWith([hostileCase()]);

test('odd keys are compared, each under its own path', () => {
  expect(overview.cases[0].differences.map(({ path }) => path)).toEqual(
    expect.arrayContaining(['/state/__proto__', '/state/a~1b~0c']),
  );
});

test('in Markdown, hostile text adds no element, heading or table cell', () => {
  const rendered = marked.parse(renderMarkdown(overview));
  expect(rendered).toContain('&lt;script&gt;window.hacked=1');
  expect(rendered).not.toMatch(/<script|<img|<a href="http:\/\/b"[^>]*>a<|<h1>heading/);
  for (const table of renderMarkdown(overview).match(/(^\|.*\n)+/gm)) {
    expect(
      new Set(
        table
          .trim()
          .split('\n')
          .map((row) => row.replaceAll(/\\./g, '').split('|').length),
      ).size,
    ).toBe(1);
  }
});

test.each([
  ['Markdown', renderMarkdown(overview)],
  ['JUnit', renderJunit(overview)],
  ['the summary', renderSummary(overview)],
  ['a shown case', renderCase(overview.cases[0], overview, 400)],
])('%s shows control characters, and holds none', (_format, text) => {
  expect(text).toContain('u001b');
  for (const sequence of ['\u001b[2J', '\u0000', '\u202e']) expect(text).not.toContain(sequence);
});

test("the step summary stays within GitHub's limit, beside what is already there", () => {
  const folder = folderWith({ summary: 'x'.repeat(1_000_000) });
  const many = Array.from({ length: 300 }, (_, index) =>
    votedCase(`c${index}`, 'plain-chat', ({ session }) =>
      Object.assign(session.state, { [`k${index}`]: 'é'.repeat(99) }),
    ),
  );
  appendStepSummary(overviewWith(many), join(folder, 'summary'));
  const written = read(folder, 'summary');
  expect(Buffer.byteLength(written)).toBeLessThanOrEqual(1024 * 1024);
  expect(written).toMatch(/^x+\n# Parity report\n\n\*\*Failed: 300 new findings.*See PARITY_REPORT\.md\.\n$/s);
});
