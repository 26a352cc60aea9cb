import { foreseesFailure } from '../../compare/expect/check.ts';
import type { Case } from '../../core/case.ts';
import { isCacheCall, type Observation } from '../../core/observation.ts';
import { sideNames } from '../../core/side-names.ts';
import { type Both, both, SIDES } from '../../core/sides.ts';
import { lacksAnExport } from '../../known/lacked-features.ts';
import { missingFeatureIn } from '../../trace/framework.ts';
import type { Problem } from '../results.ts';
import { loadProblemsOf } from './load-problems.ts';
import type { Places } from './places.ts';

/** Why the case or its agents, as written, give nothing to compare. */
export function problemOf(
  testCase: Case,
  observations: Both<Observation>,
  { caseFile, agents, logs }: Places,
): Problem | undefined {
  const unloaded = loadProblemsOf(observations, agents).filter((problem) => !lacksAnExport(problem));
  if (unloaded.length > 0)
    return {
      verdict: 'broken',
      cause: `${[...new Set(unloaded)].join('\n')}\nThe logs are in ${logs}.`,
    };

  const { reference, candidate } = both(
    (side) =>
      observations[side].turns.find(({ outcome }) => outcome === 'timed-out' || outcome === 'server-lost') ??
      observations[side].turns.find(({ outcome }) => outcome !== 'completed' && outcome !== 'nothing-pending'),
  );
  if (!reference || !candidate || [reference, candidate].every(({ detail = '' }) => missingFeatureIn(detail)))
    return undefined;
  const names = sideNames(observations);
  const lost = [reference, candidate].every(({ outcome }) => outcome === 'server-lost' || outcome === 'timed-out');
  if (lost && testCase.via !== 'run') {
    return {
      verdict: 'broken',
      cause: `${caseFile}: both servers died or hung.\n${names.reference}: ${reference.detail}\n${names.candidate}: ${candidate.detail}\nThe logs are in ${logs}.`,
    };
  }
  const hung = reference.outcome === 'timed-out' && candidate.outcome === 'timed-out';
  if (hung && testCase.expect.outcome !== 'timed-out') {
    return {
      verdict: 'inconclusive',
      cause: `${caseFile}: both sides timed out (${reference.detail}).\nRaise --timeout, or see the logs in ${logs}.`,
    };
  }
  if (foreseesFailure(testCase)) return undefined;
  const causes = `${names.reference} with "${reference.detail}", ${names.candidate} with "${candidate.detail}"`;
  return {
    verdict: 'broken',
    cause: `${caseFile}: both sides failed, ${causes}.\nCorrect the case, or say under "expect" which outcome or errors are meant. The logs are in ${logs}.`,
  };
}

export function outranScript(observations: Both<Observation>, { caseFile, logs }: Places): Problem | undefined {
  if (
    SIDES.every((side) =>
      observations[side].modelCalls.some(
        (call) => call.reply === undefined && call.status === 200 && !isCacheCall(call),
      ),
    )
  ) {
    return {
      verdict: 'broken',
      cause: `${caseFile}: both sides asked the model for more replies than the script has.\nAdd replies under "model". The requests are in ${logs}.`,
    };
  }
  return undefined;
}
