import type { Verdict } from '../../harness/verdict/results.ts';

/** Runs a case against the saved reference. */
export type Gate = (caseId: string, repeats: number) => Promise<Verdict>;

export interface Trial {
  /** `caught`: a case diverged. `stopped`: a case could no longer be judged, which fails the gate too. */
  outcome: 'caught' | 'stopped' | 'survived' | 'unreached';
  by?: string;
  casesRun: number;
  /** The cases that failed without the mutant too, and so say nothing about it. */
  unusable: string[];
}

const GATE_REPEATS = 3;

// A mutant that removes a known difference gives `match` or `known`. The stale entry that it leaves is no catch.
const passes = (verdict: Verdict): boolean => verdict === 'match' || verdict === 'known';

/** Runs cases in order until one fails with the mutant, does so again by the gate's vote, and passes without it. */
export async function tryMutant(caseIds: string[], mutated: Gate, original: Gate): Promise<Trial> {
  const unusable: string[] = [];
  for (const [index, id] of caseIds.entries()) {
    if (passes(await mutated(id, 1))) continue;
    const verdict = await mutated(id, GATE_REPEATS);
    if (passes(verdict)) continue;
    if (passes(await original(id, GATE_REPEATS)))
      return { outcome: verdict === 'diverged' ? 'caught' : 'stopped', by: id, casesRun: index + 1, unusable };
    unusable.push(id);
  }
  return { outcome: caseIds.length === 0 ? 'unreached' : 'survived', casesRun: caseIds.length, unusable };
}
