import type { Located } from '../../harness/compare/difference.ts';
import { CONFIRMATION_CALL, CREDENTIAL_CALL } from '../../harness/core/framework-calls.ts';
import { asObject, type Json } from '../../harness/core/json.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { agentSteps, eventWith, guardedBy, savedSteps } from '../../harness/known/evidence.ts';
import type { Edit, Recogniser } from '../../harness/known/recogniser.ts';
import { set } from '../../harness/known/recogniser.ts';
import { isOutside } from '../../harness/trace/steps.ts';
import type { Step, Turn } from '../../harness/trace/trace.ts';

export const recogniser: Recogniser = {
  edits: ({ turns, traces }) => (traces.py.tables ? turns.flatMap(({ py, js }) => inSentOrder(py, js)) : []),
};

/** adk-js's times are whole milliseconds, so there it happens only now and then. */
export const cause: Cause = {
  raceIn: 'js',
  occurrences: ({ turns, traces }) =>
    (traces.js.tables ? turns : []).flatMap(({ py }) =>
      requestsOf(py).map((request): Occurrence => {
        const result = savedSteps(py).find(({ kind, call }) => kind === 'result' && call === callBehind(request));
        const events = [request, result ?? []].flat().flatMap((step) => eventWith(py, step));
        const isSwap = ({ kind, about: { group = [] } }: Located) =>
          kind === 'order' &&
          group.includes(request) &&
          group.every((step) => events.includes(step) || !py.steps.includes(step));
        return { affects: 'value', explains: [isSwap] };
      }),
    ),
};

const callBehind = (request: Step): Json | undefined =>
  guardedBy(request) ?? asObject(request.value).functionCallId ?? asObject(request.value).function_call_id;

const requestsOf = (turn: Turn): Step[] =>
  agentSteps(turn).filter(
    ({ kind, name }) => kind === 'call' && (name === CONFIRMATION_CALL || name === CREDENTIAL_CALL),
  );

function inSentOrder(py: Turn, js: Turn): Edit[] {
  const asksFirst = (turn: Turn, request: Step) =>
    !savedSteps(turn).some(
      ({ kind, call, event }) =>
        (kind === 'confirmation' || kind === 'signal') &&
        call !== undefined &&
        call === callBehind(request) &&
        event < request.event,
    );

  const late = new Set(
    requestsOf(py)
      .filter((request) => !asksFirst(py, request))
      .map(({ event }) => event),
  );
  if (late.size === 0 || !requestsOf(js).every((request) => asksFirst(js, request))) return [];
  const moved = (event: number) => (late.has(event) ? event - 1 : late.has(event + 1) ? event + 1 : event);
  const saved = py.steps.filter((step) => !isOutside(step));
  const reordered = saved.toSorted((a, b) => moved(a.event) - moved(b.event));
  return [
    ...reordered.flatMap((step, index) =>
      moved(step.event) === step.event
        ? []
        : set(step, {
            event: moved(step.event),
            lastEvent: moved(step.event),
            position: { ...step.position, step: saved[index]?.position.step ?? index },
          }),
    ),
    set(py, { steps: [...reordered, ...py.steps.filter(isOutside)] }),
  ];
}
