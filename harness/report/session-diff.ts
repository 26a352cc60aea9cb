import { isStructural } from '../compare/difference.ts';
import type { Both } from '../core/sides.ts';
import type { SessionDiff } from '../verdict/diff-sessions.ts';
import { colours, differenceLines } from './terminal.ts';
import { printable } from './text.ts';

const SHOWN_PER_GROUP = 50;

export function renderSessionDiff({ differences, findings, answers }: SessionDiff, files: Both<string>): string {
  const fresh = differences.filter((each) => isStructural(each) && !each.finding);
  const cosmetic = differences.filter((each) => !isStructural(each));
  const group = (title: string, members: SessionDiff['differences']) =>
    members.length === 0
      ? []
      : [
          title,
          ...members
            .slice(0, SHOWN_PER_GROUP)
            .flatMap((each) => differenceLines(each, files).map((line) => `  ${line}`)),
          ...(members.length > SHOWN_PER_GROUP
            ? [`  and ${members.length - SHOWN_PER_GROUP} more; --json prints them all`]
            : []),
          '',
        ];
  const known = differences.length - fresh.length - cosmetic.length;
  return [
    ...group(colours.red('New'), fresh),
    ...findings.flatMap(({ id, title }) =>
      group(
        colours.cyan(printable(`Known: ${title} (${id})`)),
        differences.filter(({ finding }) => finding === id),
      ),
    ),
    ...group(colours.dim('Cosmetic'), cosmetic),
    `Differences: ${fresh.length} new, ${known} known, ${cosmetic.length} cosmetic. Token overlap of the final answers: ${answers.overlap.toFixed(2)}`,
  ].join('\n');
}
