import type { Case, Expectations } from '../core/case.ts';
import { asObject, asText, valueAt } from '../core/json.ts';
import type { ModelCall, Observation } from '../core/observation.ts';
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
  const voided = calls.find((call) => call.voided);
  if (voided?.voided) return voidRepeat(voided.voided, caseFile, fixFor(voided));
  if (calls.some(({ status }) => status === 0)) return voidRepeat('the model did not answer in time', caseFile);

  const { reference, candidate } = both((side) => observations[side].modelCalls.find(({ status }) => status >= 400));
  if (!reference || !candidate) return undefined;
  const message = asText(valueAt(reference.responses[0], ['error', 'message']));
  return {
    verdict: 'broken',
    cause: `${caseFile}: the model refused both sides with ${reference.status}: ${message}\nCheck the credential, --model and --upstream.`,
  };
}

function fixFor({ status, responses }: ModelCall): string | undefined {
  if (status === 429) return 'Check the quota, lower --jobs, or raise --retries or --max-model-calls.';
  return responses.some((each) => valueAt(each, ['promptFeedback', 'blockReason']))
    ? "Reword the queries or the agent's instruction, or mark the case as scripted."
    : undefined;
}

export function voidRepeat(
  cause: string,
  caseFile: string,
  fix = 'Run it again, or raise --retries, --timeout or --max-model-calls.',
): Problem {
  return {
    verdict: 'inconclusive',
    voided: true,
    cause: `${caseFile}: ${cause}, so the repeat is void.\n${fix}`,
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
