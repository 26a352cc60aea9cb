import xmlbuilder, { type XMLElement } from 'xmlbuilder';
import { isStructural } from '../compare/difference.ts';
import { familyOf } from '../core/case.ts';
import { capitalised, groupBy } from '../core/lists.ts';
import type { CaseResult } from '../verdict/results.ts';
import { failingUnreached } from '../verdict/results.ts';
import { divergenceOf, listed } from './divergence.ts';
import { absenceOf } from './explanation.ts';
import type { Overview } from './overview.ts';
import { printable, printableLines, shorten } from './text.ts';
import { countOfParts, listOfParts } from './unreached.ts';

// Viewers refuse files of several megabytes, so all the tests that failed share one allowance.
const LENGTHS = { message: 500, text: 20_000, allTexts: 1_000_000 };
const CUT = '\nThe rest does not fit here. See PARITY_REPORT.html.';

export const isOwnJunit = (xml: string): boolean => /^<\?xml[^>]*>\s*<testsuites name="adk-parity"/.test(xml);

interface Test {
  family: string;
  name: string;
  outcome?: { element: 'failure' | 'error' | 'skipped'; message: string; text?: string };
}

/** This run's cases, stale entries and unreached parts, so that the file fails exactly when the run does. */
export function renderJunit(overview: Overview): string {
  const { cases, unseen, leftOut = [], complete } = overview.results;
  const tests: Test[] = [
    ...cases.map((each) => ({ family: familyOf(each.id), name: each.id, outcome: outcomeOf(each, overview) })),
    ...leftOut.map(
      ({ id, reason }): Test => ({ family: familyOf(id), name: id, outcome: { element: 'skipped', message: reason } }),
    ),
    ...unseen
      .filter(({ stale }) => stale)
      .map(
        (entry): Test => ({
          family: 'known differences',
          name: entry.id,
          outcome: {
            element: 'failure',
            message: `${capitalised(absenceOf(entry).word)}: ${entry.title}`,
            text: absenceOf(entry).text,
          },
        }),
      ),
    ...failingUnreached(overview.results).map(
      (each): Test => ({
        family: 'unreached',
        name: each.pair.name,
        outcome: {
          element: 'failure',
          message: `No case reached ${countOfParts([each])}, under --fail-on-unreached`,
          text: listOfParts(each),
        },
      }),
    ),
  ];
  if (!complete)
    tests.push({ family: 'run', name: 'run', outcome: { element: 'error', message: 'The run did not finish.' } });

  const root = counted(xmlbuilder.create('testsuites', { encoding: 'UTF-8' }), 'adk-parity', tests);
  const room = Math.min(
    LENGTHS.text,
    Math.ceil(LENGTHS.allTexts / tests.filter(({ outcome }) => outcome?.text).length),
  );
  const fitted = (text: string) => (text.length > room ? shorten(text, room) + CUT : text);
  for (const [family, members] of groupBy(tests, (test) => test.family)) {
    const suite = counted(root.ele('testsuite'), family, members);
    // JUnit's schema has this attribute on a suite, but not on the root.
    suite.att('skipped', countOf(members, 'skipped'));
    for (const { name, outcome } of members) {
      const testcase = suite.ele('testcase', { classname: printable(family), name: printable(name) });
      if (outcome)
        testcase.ele(
          outcome.element,
          { message: shorten(printable(outcome.message), LENGTHS.message) },
          fitted(printableLines(outcome.text ?? '')),
        );
    }
  }
  return `${root.end({ pretty: true })}\n`;
}

const countOf = (tests: Test[], element: string): number =>
  tests.filter(({ outcome }) => outcome?.element === element).length;

function counted(element: XMLElement, name: string, tests: Test[]): XMLElement {
  return element.att({
    name: printable(name),
    tests: tests.length,
    failures: countOf(tests, 'failure'),
    errors: countOf(tests, 'error'),
  });
}

function outcomeOf(result: CaseResult, { results, failing, names }: Overview): Test['outcome'] {
  const { problem, verdict, outvoted } = result;
  if (problem) return { element: 'error', message: verdict, text: problem.cause };
  if (verdict === 'diverged') return { element: 'failure', ...divergenceOf(result, failing, results) };
  const flaky = results.failOnFlaky ? outvoted.filter(isStructural) : [];
  return flaky.length > 0
    ? { element: 'failure', message: 'Outvoted differences, under --fail-on-flaky', text: listed(flaky, names) }
    : undefined;
}
