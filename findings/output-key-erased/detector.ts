import type { Located } from '../../harness/compare/difference.ts';
import type { Outline } from '../../harness/core/outline.ts';
import { memberOf, toolOf } from '../../harness/core/outline.ts';
import type { Cause, Occurrence, Symptom } from '../../harness/known/cause.ts';
import { arrangementOf } from '../../harness/known/cause.ts';
import { holds } from '../../harness/known/events.ts';
import {
  answerOf,
  bothMembers,
  eventWith,
  isInnerOutputKey,
  isOutputKey,
  isSkip,
  requestsIn,
  savedSteps,
} from '../../harness/known/evidence.ts';
import { agentToolAround, membersInside } from '../../harness/known/tools-around.ts';
import type { View } from '../../harness/known/view.ts';
import { isStateWrite } from '../../harness/trace/steps.ts';
import type { Step, Turn } from '../../harness/trace/trace.ts';

export const cause: Cause = {
  occurrences: (view) => [
    readInTools(view),
    ...view.turns.flatMap(({ only, pairs, js }) =>
      [...only.js, ...pairs.filter((pair) => pair.py.value !== '').map((pair) => pair.js)]
        .filter(
          (write) =>
            (erases(js, write, view.traces.js.outline) && isOutputKey(view, write)) ||
            isErasedInTool(view, write) ||
            isRemarkAtNodeCall(view, js, write),
        )
        .map((write): Occurrence => ({ affects: 'value', explains: [write, arrangementOf([write])] })),
    ),
  ],
  symptoms: ({ turns, outline }, runtime) =>
    turns.flatMap((each, turn) =>
      savedSteps(each)
        .filter(
          (write) =>
            runtime === 'js' &&
            erases(each, write, outline) &&
            memberOf(outline, write.author)?.outputKey === write.name,
        )
        .map(({ name }): Symptom => ({ turn, rules: ['state'], keys: [name] })),
    ),
};

/** An event without text counts as the final response when it skips summarisation, pauses, or holds nothing. */
function erases(turn: Turn, write: Step, outline: Outline | undefined): boolean {
  if (!isStateWrite(write) || write.value !== '') return false;
  const event = eventWith(turn, write);
  const isFinal =
    event.some(
      (step) =>
        isSkip(step) ||
        step.longRunning ||
        (step.kind === 'call' && toolOf(outline, step.name)?.kind === 'node') ||
        step.name === 'credentialRequest',
    ) || !holds(event, 'call', 'result');
  return isFinal && !holds(event, 'text');
}

/** An agent inside a tool saves no events, but its reply shows that it stopped at a call. */
function isErasedInTool(view: View, write: Step): boolean {
  const { js } = view.traces;
  if (!isStateWrite(write) || write.value !== '' || !isInnerOutputKey(view, write.name)) return false;
  const own = requestsIn(js, write.position.turn).filter(
    ({ agent }) => memberOf(js.outline, agent)?.outputKey === write.name,
  );
  return own.some((request) => answerOf(request).some(({ kind }) => kind === 'call'));
}

/** A call to a node tool counts as the final response too. With an output schema, adk-python stores no remark beside it. */
function isRemarkAtNodeCall(view: View, turn: Turn, write: Step): boolean {
  const event =
    isStateWrite(write) &&
    bothMembers(view, write.author, ({ outputKey, hasOutputSchema }) => hasOutputSchema && outputKey === write.name)
      ? eventWith(turn, write)
      : [];
  return (
    event.some(({ kind, value }) => kind === 'text' && value === write.value) &&
    event.some(({ kind, name }) => kind === 'call' && toolOf(view.traces.js.outline, name)?.kind === 'node')
  );
}

/** Inside an agent tool, the empty text shows only where a node tool reads the key of the agent that has called it. */
function readInTools({ traces: { js: run } }: View): Occurrence {
  const readsIt = ({ kind, candidate, about: { items, requests } }: Located) => {
    const { agent } = requests?.candidate ?? {};
    const key = memberOf(run.outline, agent)?.outputKey ?? '';
    return (
      kind === 'history result value' &&
      candidate === '' &&
      agentToolAround(run, agent) !== undefined &&
      toolOf(run.outline, items?.candidate?.name ?? '', agent)?.kind === 'node' &&
      membersInside(run.outline, items?.candidate?.name ?? '').some(({ literals }) => literals.includes(key))
    );
  };
  return { affects: 'value', explains: [readsIt] };
}
