import { CONFIRMATION_CALL } from '../../core/framework-calls.ts';
import { asObject } from '../../core/json.ts';
import type { Tool } from '../../core/outline.ts';
import { answerOf, callOf, guardedBy, savedSteps } from '../../known/evidence.ts';
import { errorInResult, isPauseResponse } from '../../trace/framework.ts';
import type { Fact, Step, Trace } from '../../trace/trace.ts';

/** The frameworks' answers to a call that was rejected, or whose arguments do not fit. */
const REFUSALS = /^(?:This tool call is rejected|Invoking `[^`]+\(\)` failed|Error in tool '[^']*': \[\s*\{.*"code":)/s;

/** Whether an agent's tool ran. Being called is not enough: the call may have been held or refused. */
export function hasRun(trace: Trace, agent: string, name: string, { gated, longRunning }: Tool): boolean {
  const steps = trace.turns.flatMap(savedSteps).filter(({ author }) => author === agent);
  // What happens inside an agent tool, or in a run that saves no session, shows in the requests alone.
  const requests = trace.requests.filter((request) => request.agent === agent);
  const isOwn = (kind: Fact['kind']) => (fact: Fact) => fact.kind === kind && fact.name === name;
  if (![...steps, ...requests.flatMap(answerOf)].some(isOwn('call'))) return false;

  const told = requests.flatMap(({ history }) => history).filter(({ speaker }) => speaker === undefined);
  const results = [...steps, ...told].filter(isOwn('result'));
  if (results.some((result) => !isPauseResponse(result) && !REFUSALS.test(errorInResult(result)))) return true;

  // A tool that raises, or that answers later, leaves no result.
  const unanswered = steps
    .filter(isOwn('call'))
    .filter(
      ({ call }) => !steps.some((step) => step.kind === 'result' && step.call === call && !isPauseResponse(step)),
    );
  if (!gated) return results.length === 0 || unanswered.length > 0;
  return unanswered.some((call) => {
    const approval = approvalOf(trace, call);
    return approval && (longRunning || trace.turns[approval.position.turn]?.outcome === 'failed');
  });
}

const approvalOf = (trace: Trace, { call }: Step): Step | undefined =>
  trace.turns
    .flatMap(savedSteps)
    .filter(({ author, name, value }) => author === 'user' && name === CONFIRMATION_CALL && asObject(value).confirmed)
    .find((answer) => guardedBy(callOf(trace, answer)) === call);
