import { asObject, asText } from '../../harness/core/json.ts';
import { byPosition } from '../../harness/core/position.ts';
import type { Cause } from '../../harness/known/cause.ts';
import { AFTER_A_DECISION } from '../../harness/known/decisions.ts';
import {
  agentSteps,
  answersIn,
  callOf,
  isWithin,
  requestsIn,
  savedSteps,
  turnsWith,
} from '../../harness/known/evidence.ts';
import type { Step, Trace, Turn } from '../../harness/trace/trace.ts';

/** The transfer by which the agent that asked has left since, without the user having typed anything. */
function transferSince(run: Trace, answer: Step): Step | undefined {
  const request = answer.author === 'user' && answer.kind === 'result' ? callOf(run, answer) : undefined;
  const since = request && run.turns.slice(request.position.turn + 1, answer.position.turn + 1);
  if (!request || !since?.every((turn) => savedSteps(turn)[0]?.kind === 'result')) return undefined;
  // The request for a credential is saved after the transfer of its own reply.
  const paused = asText(asObject(request.value).functionCallId);
  const origin =
    savedSteps(run.turns[request.position.turn] as Turn).find(({ kind, call }) => kind === 'call' && call === paused) ??
    request;
  const transfers = run.turns
    .slice(request.position.turn, answer.position.turn)
    .flatMap(savedSteps)
    .filter(({ kind, position }) => kind === 'transfer' && byPosition(position, origin.position) > 0);
  const last = transfers.at(-1);
  return transfers[0]?.author === request.author && last?.value !== request.author ? last : undefined;
}

const isDiverted = (run: Trace, answer: Step): boolean => {
  const [first] = agentSteps(run.turns[answer.position.turn] as Turn);
  const target = asText(transferSince(run, answer)?.value);
  return first !== undefined && isWithin(run.outline, first.author, target);
};

export const cause: Cause = {
  occurrences: ({ turns, traces }) =>
    turns.flatMap((turn) =>
      answersIn(turn)
        .slice(-1)
        .filter(
          ({ py, js }) =>
            isDiverted(traces.py, py) &&
            (agentSteps(turn.js)[0]?.author ?? requestsIn(traces.js, turn.index)[0]?.agent) ===
              callOf(traces.js, js)?.author,
        )
        .map((after) => ({ affects: 'branch', explains: [], after, altersInput: true })),
    ),
  symptoms: (run, runtime) =>
    runtime === 'py'
      ? turnsWith(
          run,
          (step, turn) => isDiverted(run, step) || (agentSteps(turn).length === 0 && transferSince(run, step)),
          AFTER_A_DECISION,
        )
      : [],
};
