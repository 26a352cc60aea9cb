import type { Difference } from '../compare/difference.ts';
import { leadingOf } from '../compare/difference.ts';
import { sideNames } from '../core/side-names.ts';
import { type Both, SIDES } from '../core/sides.ts';
import type { CaseResult, Finding, RunSettings } from '../verdict/results.ts';
import { differenceCells, placeOf } from './cells.ts';
import { acceptanceOf, comparisonOf, explanationOf } from './explanation.ts';

/** Why a case diverged, as a test runner shows it: a headline, and each finding with its places and values. */
export function divergenceOf(
  result: CaseResult,
  findings: Finding[],
  run: Pick<RunSettings, 'reference' | 'candidate' | 'specs' | 'strict'>,
): { message: string; text: string } {
  const { differences } = result;
  const failing = findings.filter(({ id }) => differences.some(({ finding, accepted }) => finding === id && !accepted));
  const texts = failing.map((finding) => {
    const own = differences.filter((each) => each.finding === finding.id);
    const { attribution, notes } = explanationOf(finding, own, comparisonOf(run, [result]));
    return [
      `${finding.title} (${finding.id})`,
      attribution,
      ...[...notes, ...acceptanceOf(finding, run.strict)].map((note) => note.join(': ')),
      listed(leadingOf(own), sideNames(run)),
    ].join('\n');
  });
  return { message: failing.map(({ title }) => title).join('; '), text: texts.join('\n\n') };
}

export function listed(differences: Difference[], names: Both<string>): string {
  return differences
    .flatMap((each) => {
      const cells = differenceCells(each, 300);
      const values = SIDES.filter((side) => cells[side]).map((side) => `  ${names[side]}: ${cells[side]}`);
      return [placeOf(each), ...values];
    })
    .join('\n');
}
