import type { Difference } from '../compare/difference.ts';
import { isStructural } from '../compare/difference.ts';
import { groupBy, plural } from '../core/lists.ts';
import type { Both } from '../core/sides.ts';
import type { SessionDiff } from '../verdict/diff-sessions.ts';
import { newFindingOf } from '../verdict/findings.ts';
import type { Finding } from '../verdict/results.ts';
import { explanationOf } from './explanation.ts';
import { maskedLines } from './masked.ts';
import { colours, differenceLines, explanationLines } from './terminal.ts';
import { printable } from './text.ts';

const SHOWN_PER_GROUP = 50;

export function renderSessionDiff(
  { differences, findings, answers, letPass, masked }: SessionDiff,
  files: Both<string>,
): string {
  const structural = differences.filter(isStructural);
  const fresh = structural.filter(({ finding }) => !finding);
  const cosmetic = differences.filter((each) => !isStructural(each));
  const listed = (members: Difference[]) => [
    ...members.slice(0, SHOWN_PER_GROUP).flatMap((each) => differenceLines(each, files).map((line) => `  ${line}`)),
    ...(members.length > SHOWN_PER_GROUP
      ? [`  and ${members.length - SHOWN_PER_GROUP} more; --json prints them all`]
      : []),
    '',
  ];
  const group = (heading: string, finding: Omit<Finding, 'cases'>, members: Difference[]) => [
    heading,
    ...explanationLines(explanationOf(finding, members, 'port')),
    ...listed(members.filter(({ follows }) => !follows)),
  ];
  const forks = [...groupBy(fresh, (each) => newFindingOf('', each).id).values()];
  const named = findings.map((finding) => ({
    finding,
    members: structural.filter((each) => each.finding === finding.id),
  }));
  const unaccepted = structural.filter(({ finding, accepted }) => finding && !accepted).length;
  const counts = [
    `${fresh.length} new`,
    ...(unaccepted > 0 ? [`${unaccepted} of framework differences that change the run`] : []),
    `${structural.length - fresh.length - unaccepted} known`,
    `${cosmetic.length} cosmetic`,
  ];
  return [
    ...forks.slice(0, SHOWN_PER_GROUP).flatMap((members) => {
      const finding = newFindingOf('', members[0]);
      return group(colours.red(printable(`New: ${finding.title} (${finding.id})`)), finding, members);
    }),
    ...(forks.length > SHOWN_PER_GROUP
      ? [`and ${plural(forks.length - SHOWN_PER_GROUP, 'more new finding')}; --json prints them all`, '']
      : []),
    ...named.flatMap(({ finding, members }) => {
      const heading = printable(`${finding.accepted ? 'Known' : 'Known, and fails'}: ${finding.title} (${finding.id})`);
      return group(
        finding.accepted ? colours.cyan(heading) : colours.red(heading),
        { harm: 'medium', topics: [], ...finding, framework: true },
        members,
      );
    }),
    ...(cosmetic.length > 0 ? [colours.dim('Cosmetic'), ...listed(cosmetic)] : []),
    ...maskedLines(masked),
    ...(letPass > 0
      ? [`Let pass as the models' choices, or copies of them: ${plural(letPass, 'value')}. --exact counts them.`]
      : []),
    `Differences: ${counts.join(', ')}. Token overlap of the final answers: ${answers.overlap.toFixed(2)}`,
  ].join('\n');
}
