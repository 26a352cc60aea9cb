import { describe, expect, test } from 'vitest';
import { renderCase } from '../../harness/report/case-view.ts';
import { renderHtml } from '../../harness/report/html/report.ts';
import { renderJunit } from '../../harness/report/junit.ts';
import { renderMarkdown } from '../../harness/report/markdown/report.ts';
import { renderSummary } from '../../harness/report/terminal.ts';
import { recorded, votedRuns } from '../support/recorded.ts';
import { overviewWith } from '../support/results.ts';

function withWrongResult() {
  const runs = recorded('tools/writes-state');
  const parts = runs.js.session.events.flatMap(({ content }) => content?.parts ?? []);
  parts.find((part) => part.functionResponse).functionResponse.response.extra = 1;
  return votedRuns('tools/writes-state', runs);
}

describe.each([
  ['the terminal', renderSummary],
  ['Markdown', renderMarkdown],
  ['HTML', (overview) => renderHtml(overview, '')],
  ['JUnit', renderJunit],
  ['show', (overview) => renderCase(overview.cases[0], overview, 120)],
])('%s', (_format, render) => {
  test('names a framework difference, with its reason, its workaround and what it left unverified', () => {
    const text = render(overviewWith([votedRuns('tools/throws')]));
    for (const words of [
      'Framework difference',
      'lets the exception reach',
      'Catch the error',
      '3 steps that could not',
    ])
      expect(text).toContain(words);
    expect(text).not.toContain('probably the port');
  });

  test('puts what nothing explains down to the port', () => {
    const text = render(overviewWith([withWrongResult()]));
    expect(text).toContain('probably the port');
    expect(text).not.toContain('Framework difference,');
  });
});

test('a rule that both sides break is not put down to the port', () => {
  const voted = votedRuns('core/plain-chat', undefined, { expect: { finalText: 'Never said.' } });
  expect(overviewWith([voted]).failing).toMatchObject([{ attribution: expect.stringContaining('Both sides break') }]);
});

test('the conclusion counts new findings and framework differences apart', () => {
  expect(overviewWith([votedRuns('tools/throws'), withWrongResult()]).conclusion).toBe(
    'Failed: 1 new finding, 1 framework difference not accepted (exit code 1).',
  );
});
