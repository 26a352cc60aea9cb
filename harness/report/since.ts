import { isStructural } from '../compare/difference.ts';
import { canonical } from '../core/json.ts';
import { plural, unique } from '../core/lists.ts';
import { runtimeName } from '../core/side-names.ts';
import { SIDES } from '../core/sides.ts';
import type { CaseResult, Finding, Results } from '../verdict/results.ts';
import { blocks, code, plain, prose } from './markdown/syntax.ts';
import { overviewOf } from './overview.ts';
import { byUrgency } from './ranking.ts';
import { shorten } from './text.ts';

const MOST = { lines: 15, cases: 3, title: 200 };

// Names from an agent get into titles, and a name may be a path.
const LOCAL_PATH = /(?<![\w.:/])(?:file:\/\/)?(?:\/[^\s/`'"]+){2,}/g;

/** What became of the findings between two runs, for a pull request. It shows no values, causes or commands, which may hold local paths. */
export function renderSince(before: Results, now: Results): string {
  const [old, current] = [judgedCasesOf(before), judgedCasesOf(now)];
  const { failing, accepted } = overviewOf(before);
  const oldFindings = new Map([...failing, ...accepted].map((each) => [each.id, each]));
  const findings = now.findings.toSorted(byUrgency);
  const gone = [...oldFindings.values()].filter(({ id }) => !findings.some((each) => each.id === id));
  // A finding whose cases did not all run again may only be out of sight.
  const isRechecked = ({ cases }: Finding) =>
    cases.every((id) => now.cases.some((each) => each.id === id && !each.problem));

  const added = findings.filter(({ id }) => !oldFindings.has(id));
  const changed = findings.flatMap((finding) => {
    const earlier = oldFindings.get(finding.id);
    const changes = earlier ? changesOf(earlier, finding, old, current) : [];
    return changes.length > 0 ? `${line(finding)}: ${changes.join('; ')}` : [];
  });
  const fixed = gone.filter(isRechecked);
  const unchecked = gone.length - fixed.length;
  const unjudged = now.cases.filter(({ problem }) => problem).map(({ id }) => id);
  const [then, sides] = [before, now].map((run) => SIDES.map((side) => runtimeName(run[side])).join(' against '));

  return blocks(
    `### Parity: ${added.length} new, ${changed.length} changed, ${fixed.length} fixed`,
    `${plain(`${sides}${then === sides ? '' : ` (before: ${then})`}`)}, ${plural(now.cases.length, 'case')}. ${overviewOf(now).conclusion}`,
    list(
      'New',
      added.map((each) => `${line(each)}: ${each.accepted ? 'passes' : 'fails the run'}, in ${casesOf(each.cases)}`),
    ),
    list('Changed', changed),
    list('Fixed', fixed.map(line)),
    unjudged.length > 0 && `Could not be judged: ${casesOf(unjudged)}.`,
    unchecked > 0 && `Not checked again, for lack of a result of their cases: ${plural(unchecked, 'earlier finding')}.`,
  );
}

const judgedCasesOf = ({ cases, earlier }: Results): Map<string, CaseResult> =>
  new Map([...earlier.cases, ...cases].filter(({ problem }) => !problem).map((each) => [each.id, each]));

function changesOf(
  earlier: Finding,
  finding: Finding,
  old: Map<string, CaseResult>,
  current: Map<string, CaseResult>,
): string[] {
  const showing = (result?: CaseResult) =>
    (result?.differences ?? [])
      .filter((each) => isStructural(each) && each.finding === finding.id)
      .map(({ path, reference, candidate }) => canonical({ path, reference, candidate }))
      .sort()
      .join();
  const comparable = unique([...earlier.cases, ...finding.cases]).filter((id) => old.has(id) && current.has(id));
  const inCases = (words: string, fits: (was: string, is: string) => boolean) => {
    const ids = comparable.filter((id) => fits(showing(old.get(id)), showing(current.get(id))));
    return ids.length > 0 && `${words} ${casesOf(ids)}`;
  };
  return [
    earlier.accepted !== finding.accepted && (finding.accepted ? 'now passes' : 'now fails the run'),
    inCases('now also in', (was, is) => !was && is !== ''),
    inCases('no longer in', (was, is) => was !== '' && !is),
    inCases('other values in', (was, is) => was !== '' && is !== '' && was !== is),
  ].filter((each) => typeof each === 'string');
}

const line = ({ id, title, harm }: Finding): string =>
  `- ${prose(shorten(title.replace(LOCAL_PATH, '…'), MOST.title))} (${code(id)}, ${harm} harm)`;

const casesOf = (ids: string[]): string =>
  ids.slice(0, MOST.cases).map(code).join(', ') +
  (ids.length > MOST.cases ? ` and ${ids.length - MOST.cases} more` : '');

const list = (heading: string, lines: string[]): string | false =>
  lines.length > 0 &&
  blocks(
    `**${heading}**`,
    [
      ...lines.slice(0, MOST.lines),
      ...(lines.length > MOST.lines ? [`- and ${lines.length - MOST.lines} more`] : []),
    ].join('\n'),
  );
