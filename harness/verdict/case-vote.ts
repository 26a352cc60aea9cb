import { isStructural } from '../compare/difference.ts';
import { finalTextOf } from '../compare/expect/views.ts';
import { tokenOverlap } from '../compare/overlap.ts';
import { unique } from '../core/lists.ts';
import { type Both, both, type RuntimeVersion } from '../core/sides.ts';
import { pairingOf } from '../known/pairing.ts';
import { listMasked } from '../volatile/list-masked.ts';
import { isUsable, type Repeat, type UsableRepeat } from './repeat.ts';
import type { Problem, VotedCase } from './results.ts';
import { transcriptOf } from './transcript.ts';
import { coverageOf } from './unreached/in-case.ts';
import { signatureOf, vote } from './vote.ts';

export type CaseFacts = Pick<
  VotedCase,
  'id' | 'about' | 'sample' | 'via' | 'pair' | 'fingerprint' | 'twoAgents' | 'handover'
>;

export function unjudged(facts: CaseFacts, problem: Problem, repeats: VotedCase['repeats']): VotedCase {
  return { ...facts, problem, repeats, differences: [], outvoted: [], warnings: [], transcript: [] };
}

/** Votes over a case's repeats. Most of those requested must be usable. */
export function voteOnCase(facts: CaseFacts, all: Repeat[], runtimes: Both<RuntimeVersion>): VotedCase {
  const usable = all.filter(isUsable);
  const problems = all.filter((repeat): repeat is Problem => !isUsable(repeat));
  const repeats = { requested: all.length, usable: usable.length };
  const [problem] = problems;
  if (problem && usable.length * 2 <= all.length) {
    return unjudged(facts, usable.length === 0 ? problem : { ...problem, verdict: 'inconclusive' }, repeats);
  }

  const { differences, outvoted } = vote(usable.map((repeat) => repeat.differences));
  const shown = mostTypical(usable, new Set(differences.filter(isStructural).map(signatureOf)));
  const masked = listMasked(shown.traces);
  const answers = both((side) => finalTextOf(shown.traces[side]));
  return {
    ...facts,
    repeats,
    differences,
    outvoted,
    warnings: unique([
      ...usable.flatMap(({ warnings }) => warnings),
      ...problems.map(({ cause }) => `A repeat did not vote: ${cause}`),
    ]),
    ...(masked.length > 0 && { masked }),
    shownRepeat: all.indexOf(shown) + 1,
    transcript: transcriptOf(shown.traces, shown.differences, pairingOf(runtimes)),
    coverage: coverageOf(usable.flatMap(({ traces }) => [traces.reference, traces.candidate])),
    answers: { ...answers, overlap: tokenOverlap(answers.reference, answers.candidate) },
  };
}

function mostTypical(repeats: UsableRepeat[], carried: Set<string>): UsableRepeat {
  const score = ({ differences }: UsableRepeat) =>
    unique(differences.filter(isStructural).map(signatureOf)).reduce(
      (sum, signature) => sum + (carried.has(signature) ? 1 : -1),
      0,
    );
  return repeats.reduce((best, repeat) => (score(repeat) > score(best) ? repeat : best));
}
