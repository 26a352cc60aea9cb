import { isStructural, leadingOf } from '../compare/difference.ts';
import { familyOf } from '../core/case.ts';
import { byText, groupBy, plural, uniqueBy } from '../core/lists.ts';
import { sideNames } from '../core/side-names.ts';
import type { Both } from '../core/sides.ts';
import { LANGUAGES, PRODUCT_NAMES, SIDES } from '../core/sides.ts';
import type { AbsentEntry } from '../verdict/results.ts';
import {
  type CaseResult,
  exitCodeOf,
  type Finding,
  failingUnreached,
  flakyCases,
  type Results,
  VERDICTS,
  type VotedDifference,
} from '../verdict/results.ts';
import type { Explanation } from './explanation.ts';
import { acceptanceOf, comparisonOf, explanationOf } from './explanation.ts';
import { maskedSummary } from './masked.ts';
import { byUrgency } from './ranking.ts';
import { shellFlag } from './text.ts';
import { countOfParts } from './unreached.ts';

export interface ShownCase extends CaseResult {
  earlier: boolean;
}

export interface CaseDifference extends VotedDifference {
  case: string;
}

export interface ShownFinding extends Finding, Explanation {
  /** Where it arises, by the name of each runtime that ran. */
  places: [runtime: string, place: string][];
  /** Whether only earlier results show it. */
  earlier: boolean;
  /** Where the runs part. One difference of each sort comes first, so that a few rows give a fair picture. */
  evidence: CaseDifference[];
  /** What only comes of that. */
  followers: CaseDifference[];
  rerun: string;
}

export interface Family {
  name: string;
  cases: ShownCase[];
}

/** Results arranged for a reader. Every format renders this. */
export interface Overview {
  results: Results;
  names: Both<string>;
  /** Set when two versions of one runtime ran the same agents, so that every finding is a change of the release. */
  isUpgrade: boolean;
  title: string;
  cases: ShownCase[];
  failing: ShownFinding[];
  accepted: ShownFinding[];
  families: Family[];
  /** Such as "12 cases: 7 match, 5 known". */
  totals: string;
  conclusion: string;
}

export const LEADS_WARNING = 'With one repeat, this report holds leads, not findings.';

/** What a reader must know about how some cases were run. */
export function caveatsOf({ results: { usage, modelVersions = [], leftOut = [] }, cases }: Overview): string[] {
  const forked = cases.filter(({ unverified, earlier }) => unverified > 0 && !earlier);
  const unverified = forked.reduce((sum, each) => sum + each.unverified, 0);
  const masked = cases.flatMap((each) => (each.earlier ? [] : (each.masked ?? [])));
  return [
    masked.length > 0 && `Masked as volatile: ${maskedSummary(masked)}`,
    unverified > 0 &&
      `Not verified, because the runs had parted by then: ${plural(unverified, 'step')} in ${plural(forked.length, 'case')}`,
    usage &&
      `Spent: ${plural(usage.modelCalls, 'model call')}, ${usage.promptTokens} prompt tokens, ${usage.outputTokens} output tokens`,
    modelVersions.length > 0 && `Answered by: ${modelVersions.join(', ')}`,
    leftOut.length > 0 && `Left out, because they depend on their script: ${plural(leftOut.length, 'case')}`,
    cases.some(({ via }) => via === 'ag-ui') &&
      "adk-js has no AG-UI adapter, so the ag-ui cases put Python's ag-ui-adk in front of each runtime's server, through a relay.",
  ].filter((caveat) => typeof caveat === 'string');
}

/** The raw files of the repeat that is shown, from the output folder. */
export const rawFolderOf = ({ id, shownRepeat = 1 }: CaseResult): string => `runs/cases/${id}/repeat-${shownRepeat}`;

export const modeOf = ({ mode, model, repeats, strict }: Results): string =>
  `${mode}${model ? ` with ${model}` : ''}, ${plural(repeats, 'repeat')}${strict ? ', strict' : ''}`;

export const rerunOf = ({ command }: Results, caseId: string): string => `${command} ${shellFlag('filter', caseId)}`;

export function overviewOf(results: Results): Overview {
  const mark = (earlier: boolean) => (each: CaseResult) => ({ ...each, earlier });
  const cases = [...results.cases.map(mark(false)), ...results.earlier.cases.map(mark(true))].sort((a, b) =>
    byText(a.id, b.id),
  );
  const findings = findingsOf(results, cases);
  const failing = findings.filter(({ accepted }) => !accepted);
  const names = sideNames(results);
  const isUpgrade = comparisonOf(results, cases) === 'upgrade';
  return {
    results,
    names,
    isUpgrade,
    title: isUpgrade ? `What changes from ${names.reference} to ${names.candidate}` : 'Parity report',
    cases,
    families: [...groupBy(cases, ({ id }) => familyOf(id))].map(([name, members]) => ({ name, cases: members })),
    failing,
    accepted: findings.filter(({ accepted }) => accepted),
    totals: totalsOf(results.cases),
    conclusion: conclusionOf(
      results,
      failing.filter(({ earlier }) => !earlier),
    ),
  };
}

export function totalsOf(cases: CaseResult[]): string {
  const counts = VERDICTS.map((verdict) => [verdict, cases.filter((each) => each.verdict === verdict).length] as const);
  return `${plural(cases.length, 'case')}: ${counts.map(([verdict, count]) => `${count} ${verdict}`).join(', ')}`;
}

function findingsOf(results: Results, cases: ShownCase[]): ShownFinding[] {
  const all = cases.flatMap(({ id, differences }) =>
    differences.filter(isStructural).map((each): CaseDifference => ({ ...each, case: id })),
  );
  const evidence = groupBy(all, ({ finding }) => finding);
  const merged = [...groupBy([...results.findings, ...results.earlier.findings], ({ id }) => id).values()].map(
    ([finding, other]): ShownFinding => {
      const all = evidence.get(finding.id) ?? [];
      const own = leadingOf(all);
      const varied = uniqueBy(
        own.toSorted((a, b) => Number(a.accepted) - Number(b.accepted)),
        ({ dimension, kind }) => `${dimension} ${kind}`,
      );
      const { attribution, notes } = explanationOf(
        finding,
        all,
        comparisonOf(
          results,
          cases.filter(({ id }) => finding.cases.includes(id)),
        ),
      );
      return {
        ...finding,
        cases: [...finding.cases, ...(other?.cases ?? [])],
        places: placesIn(finding, results),
        earlier: !results.findings.includes(finding),
        evidence: [...new Set([...varied, ...own])],
        followers: own === all ? [] : all.filter(({ follows }) => follows),
        attribution,
        notes: [...notes, ...acceptanceOf(finding, results.strict)],
        rerun: rerunOf(results, varied[0]?.case ?? ''),
      };
    },
  );
  return merged.sort((a, b) => Number(a.earlier) - Number(b.earlier) || byUrgency(a, b));
}

function placesIn({ where = {} }: Finding, results: Results): ShownFinding['places'] {
  const ran = SIDES.map((side) => results[side].runtime);
  return Object.entries(where).flatMap(([side, place]): ShownFinding['places'] => {
    const language = LANGUAGES.find((each) => each === side);
    if (!language) return [[`the ${side} version`, place]];
    return ran.includes(language) ? [[PRODUCT_NAMES[language], place]] : [];
  });
}

function conclusionOf(results: Results, failing: Finding[]): string {
  const named = failing.filter(({ framework }) => framework && !results.strict).length;
  const stale = (change: AbsentEntry['change']) =>
    results.unseen.filter((each) => each.stale && (each.change ?? 'gone') === change).length;
  const flaky = flakyCases(results).length;
  const unreached = failingUnreached(results);
  const unjudged = results.cases.filter(({ problem }) => problem).length;
  const reasons = [
    failing.length > named && plural(failing.length - named, results.strict ? 'finding' : 'new finding'),
    named > 0 && `${plural(named, 'framework difference')} not accepted`,
    stale('gone') > 0 && plural(stale('gone'), 'stale known difference'),
    stale('partly-fixed') > 0 && `${plural(stale('partly-fixed'), 'known difference')} partly fixed`,
    stale('changed') > 0 && `${plural(stale('changed'), 'known difference')} changed`,
    flaky > 0 && plural(flaky, 'flaky case'),
    unreached.length > 0 && `${countOfParts(unreached)} that no case reached`,
    unjudged > 0 && `${plural(unjudged, 'case')} that could not be judged`,
  ].filter(Boolean);
  if (!results.complete) return `The run did not finish${reasons.length > 0 ? `; so far ${reasons.join(', ')}` : ''}.`;
  const known = results.findings.length > 0 ? `, ${plural(results.findings.length, 'known finding')}` : '';
  return `${reasons.length > 0 ? `Failed: ${reasons.join(', ')}` : `Passed: nothing new${known}`} (exit code ${exitCodeOf(results)}).`;
}
