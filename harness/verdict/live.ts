import type { Case, Expectations } from '../core/case.ts';
import { asObject, asText, valueAt } from '../core/json.ts';
import type { Observation } from '../core/observation.ts';
import { type Both, both, SIDES } from '../core/sides.ts';
import type { Problem } from './results.ts';

/** Why a case cannot run against a live model, if it cannot. */
export function needsScript({ scripted, model }: Case): string | undefined {
  if (scripted) return 'it is marked as scripted';
  if (model.some(({ http }) => http !== undefined)) return 'it scripts a fault of the model';
  return model.some(({ parts, candidate, chunks }) => parts ?? candidate ?? chunks)
    ? 'it scripts the exact form of a reply'
    : undefined;
}

/** A repeat in which the model, and not a runtime, failed. */
export function modelProblem(observations: Both<Observation>, caseFile: string): Problem | undefined {
  const calls = SIDES.flatMap((side) => observations[side].modelCalls);
  const cause =
    calls.find(({ voided }) => voided)?.voided ??
    (calls.some(({ status }) => status === 0) ? 'the model did not answer in time' : undefined);
  if (cause) return voidRepeat(cause, caseFile);

  const { reference, candidate } = both((side) => observations[side].modelCalls.find(({ status }) => status >= 400));
  if (!reference || !candidate) return undefined;
  const message = asText(valueAt(reference.responses[0], ['error', 'message']));
  return {
    verdict: 'broken',
    cause: `${caseFile}: the model refused both sides with ${reference.status}: ${message}\nCheck the credential, --model and --upstream.`,
  };
}

export function voidRepeat(cause: string, caseFile: string): Problem {
  return {
    verdict: 'inconclusive',
    voided: true,
    cause: `${caseFile}: ${cause}, so the repeat is void.\nRun it again, or raise --retries, --timeout or --max-model-calls.`,
  };
}

const FREE_OF_WORDING = ['outcome', 'transfers', 'taskStates', 'routes'];
const BY_NAME = ['calls', 'results', 'confirmations', 'widgets', 'artifacts'];

/** The rules that hold whatever words and values a live model chooses. */
export function liveExpectations(rules: Expectations): Expectations {
  const namesOnly = (value: unknown) => Array.isArray(value) && value.every((item) => typeof item === 'string');
  const kept = Object.entries(rules).filter(
    ([rule, value]) => FREE_OF_WORDING.includes(rule) || (BY_NAME.includes(rule) && namesOnly(value)),
  );
  const turns = Object.entries(asObject(rules.turns)).map(([turn, own]) => [turn, liveExpectations(asObject(own))]);
  return { ...Object.fromEntries(kept), turns: Object.fromEntries(turns) };
}
