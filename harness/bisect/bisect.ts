import type { Difference } from '../compare/difference.ts';
import type { Case } from '../core/case.ts';
import { InputError } from '../core/errors.ts';
import type { KnownEntry } from '../core/known-entry.ts';
import { plural } from '../core/lists.ts';
import { runtimeName } from '../core/side-names.ts';
import { type Both, opposite } from '../core/sides.ts';
import { KnownEntries } from '../known/entries.ts';
import { byUrgency } from '../report/ranking.ts';
import { caseLabel } from '../runner/case-label.ts';
import type { Execution } from '../runner/execution.ts';
import { Observer } from '../runner/observer.ts';
import { runCase } from '../runner/run-case.ts';
import { byVersion, releasesOf } from '../runtimes/releases.ts';
import { resolveRuntime } from '../runtimes/resolve.ts';
import type { Runtime } from '../runtimes/runtime.ts';
import { judge } from '../verdict/findings.ts';
import type { CaseResult, Finding, Judgement } from '../verdict/results.ts';
import { type Boundary, findBoundary, type Standing } from './search.ts';
import { type Change, changeOf, standingOf } from './standing.ts';

export interface BisectRequest {
  testCase: Case;
  known: KnownEntry[];
  /** Its reference is the older end of the range, and its candidate the newer. */
  execution: Execution & { runtimes: Both<Runtime> };
  repeats: number;
  /** The id of the finding to follow. By default the most harmful. */
  finding?: string;
  /** The releases to try, as versions or folders. By default all that the registry has. */
  releases?: string[];
  say(line: string): void;
}

export async function bisect(request: BisectRequest): Promise<Boundary> {
  const { execution, say } = request;
  const { reference: older, candidate: newer } = execution.runtimes;
  const { cases, findings } = await compare(request, older, newer);
  const ends = cases[0] as CaseResult;
  if (ends.problem) throw new InputError(ends.problem.cause);
  const followed = choose(findings, request);
  say(`Following: ${followed.title} (${followed.id})`);
  for (const { id, title } of findings.filter((each) => each !== followed))
    say(`Also differs: ${title} (--finding ${id})`);

  const specs = new Map<string, string>();
  for (const release of request.releases ?? (await releasesOf(older))) {
    const spec = `${older.runtime}@${release}`;
    const version = /^\d+\.\d+\.\d+$/.test(release) ? release : (await resolveRuntime(spec, execution.notify)).version;
    if (byVersion(older.version, version) < 0 && byVersion(version, newer.version) < 0) specs.set(version, spec);
  }
  say(`${plural(specs.size, 'release')} between ${older.version} and ${newer.version}`);
  const change = changeOf(ends, followed.id);
  return findBoundary([older.version, ...[...specs.keys()].sort(byVersion), newer.version], async (version) => {
    const { standing, cause } = await tryRelease(specs.get(version) ?? '', change, request);
    say(`${runtimeName({ runtime: older.runtime, version })}: ${standing}${cause ? ` (${cause.split('\n')[0]})` : ''}`);
    return standing;
  });
}

function choose(findings: Finding[], { finding, testCase, execution: { runtimes } }: BisectRequest): Finding {
  const ends = `${runtimeName(runtimes.reference)} and ${runtimeName(runtimes.candidate)}`;
  const [worst] = findings.toSorted(byUrgency);
  if (!worst)
    throw new InputError(
      `${caseLabel(testCase)}: ${ends} behave alike in this case.\nChoose two releases between which it differs.`,
    );
  const chosen = finding === undefined ? worst : findings.find(({ id }) => id === finding);
  if (chosen) return chosen;
  throw new InputError(
    `${caseLabel(testCase)}: between ${ends} it shows no finding "${finding}".\nName one of: ${findings.map(({ id }) => id).join(', ')}`,
  );
}

async function tryRelease(
  spec: string,
  change: Change,
  request: BisectRequest,
): Promise<{ standing: Standing; cause?: string }> {
  const { runtimes, notify } = request.execution;
  let release: Runtime;
  try {
    release = await resolveRuntime(spec, notify);
  } catch (error) {
    request.execution.signal.throwIfAborted();
    if (error instanceof InputError) return { standing: 'skipped', cause: 'it cannot be installed' };
    throw error;
  }
  const resultOf = async (reference: Runtime, candidate: Runtime) =>
    (await compare(request, reference, candidate)).cases[0] as CaseResult;
  return standingOf(change, {
    withOlder: () => resultOf(runtimes.reference, release),
    withNewer: () => resultOf(release, runtimes.candidate),
  });
}

async function compare(
  { testCase, known, execution, repeats }: BisectRequest,
  reference: Runtime,
  candidate: Runtime,
): Promise<Judgement> {
  const runtimes = { reference, candidate };
  const voted = await Observer.with({ ...execution, runtimes }, repeats, (observer) =>
    runCase(testCase, { observer, repeats, retries: 0 }),
  );
  execution.signal.throwIfAborted();
  const differences = voted.differences.filter((each) => !isOnBothSides(each, voted.differences));
  return judge([{ ...voted, differences }], new KnownEntries(known, runtimes), false);
}

/** A rule that both releases break tells them apart no more than one that both meet. */
const isOnBothSides = ({ side, path }: Difference, all: Difference[]): boolean =>
  side !== undefined && all.some((each) => each.path === path && each.side === opposite(side));
