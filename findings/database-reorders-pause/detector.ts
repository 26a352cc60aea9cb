import { CONFIRMATION_CALL, CREDENTIAL_CALL } from '../../harness/core/framework-calls.ts';
import { asObject } from '../../harness/core/json.ts';
import { agentSteps, guardedBy, savedSteps } from '../../harness/known/evidence.ts';
import type { Edit, Recogniser } from '../../harness/known/recogniser.ts';
import { set } from '../../harness/known/recogniser.ts';
import { isOutside } from '../../harness/trace/steps.ts';
import type { Step, Turn } from '../../harness/trace/trace.ts';

export const recogniser: Recogniser = {
  edits: ({ turns, traces }) => (traces.py.tables ? turns.flatMap(({ py, js }) => inSentOrder(py, js)) : []),
};

function inSentOrder(py: Turn, js: Turn): Edit[] {
  const asksFirst = (turn: Turn, request: Step) =>
    !savedSteps(turn).some(
      ({ kind, call, event }) =>
        (kind === 'confirmation' || kind === 'signal') &&
        call !== undefined &&
        call ===
          (guardedBy(request) ?? asObject(request.value).functionCallId ?? asObject(request.value).function_call_id) &&
        event < request.event,
    );
  const requestsOf = (turn: Turn) =>
    agentSteps(turn).filter(
      ({ kind, name }) => kind === 'call' && (name === CONFIRMATION_CALL || name === CREDENTIAL_CALL),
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
