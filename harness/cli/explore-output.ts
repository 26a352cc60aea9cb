import { plural } from '../core/lists.ts';
import type { Exploration, Progress } from '../explore/exploration.ts';
import type { FoundCases } from '../explore/found-cases.ts';
import { shownPath } from '../files/paths.ts';
import { printable, shorten } from '../report/text.ts';
import { countOfParts, listOfParts } from '../report/unreached.ts';
import { unreachedBy } from '../verdict/unreached/in-suite.ts';

export const LEAST_JUDGED = 0.95;
const LINE_EVERY_MS = 10_000;
const SHOWN = 5;

/** One line on a terminal that is rewritten, and otherwise a line now and then. */
export class ProgressLine {
  private phase?: string;
  private began = Date.now();
  private printed = Date.now();

  show({ phase, done, total }: Progress, { findings }: Exploration): void {
    const now = Date.now();
    if (this.phase !== undefined && phase !== this.phase) this.began = this.printed;
    this.phase = phase;
    if (!process.stderr.isTTY && now - this.printed < LINE_EVERY_MS && done < total) return;
    this.printed = now;
    const news = findings.filter(({ status }) => status === 'new').length;
    const seconds = Math.ceil((((now - this.began) / done) * (total - done)) / 1000);
    const left =
      done < total ? `, about ${seconds > 90 ? `${Math.round(seconds / 60)} min` : `${seconds} s`} left` : '';
    const line = `${done} of ${total} ${phase === 'scenarios' ? 'scenarios' : 'cases shrunk'}: ${news} new and ${plural(findings.length - news, 'known cause')}${left}`;
    process.stderr.write(process.stderr.isTTY ? `\r\x1b[K${line}` : `${line}\n`);
  }

  end(): void {
    if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');
  }
}

export function summaryOf(
  exploration: Exploration,
  cases: FoundCases,
  { seed, rerun }: { seed: number; rerun: string },
): string {
  const { findings, scenarios, judged, outvoted, problems, reached } = exploration;
  const news = findings.filter(({ status }) => status === 'new');
  const known = findings.slice(news.length);
  const unreached = unreachedBy(reached, [], []);
  const commonProblems = [...problems].sort((a, b) => b[1] - a[1]).slice(0, SHOWN);
  const sections = [
    ...news.map(({ id, title, scenarios: count, case: caseId = '' }) => [
      `new   ${title} (${id}, in ${plural(count, 'scenario')})`,
      `      ${shownPath(cases.fileOf(caseId))}`,
    ]),
    [
      ...known
        .slice(0, SHOWN)
        .map(({ id, title, scenarios: count }) => `known ${title} (${id}, in ${plural(count, 'scenario')})`),
      ...(known.length > SHOWN ? [`And ${known.length - SHOWN} more known causes, which --json lists.`] : []),
    ],
    commonProblems.map(([cause, count]) => `Not judged, ${count}×: ${shorten(cause, 300)}`),
    unreached?.length === 0 ? ['Every agent and tool was reached.'] : [],
    unreached?.length
      ? [
          `No scenario reached ${countOfParts(unreached)}.`,
          ...unreached.map((each) => `  ${each.pair.name}: ${listOfParts(each)}`),
        ]
      : [],
    [
      `Seed ${seed}: ${judged} of ${plural(scenarios, 'scenario')} judged, ${plural(news.length, 'new finding')}, ${plural(known.length, 'known cause')}.`,
      ...(outvoted > 0 ? [`In ${plural(outvoted, 'scenario')} a difference did not hold up in repeats.`] : []),
      ...(judged < scenarios * LEAST_JUDGED
        ? [`Under ${100 * LEAST_JUDGED}% were judged, which says too little.`]
        : []),
      ...(news.length > 0 ? [`To see both sides of each:  ${rerun}`] : []),
    ],
  ];
  return sections
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.map(printable).join('\n'))
    .join('\n\n');
}
