import { CONFIRMATION_CALL } from '../../harness/core/framework-calls.ts';
import { sameJson } from '../../harness/core/json.ts';
import { drop, type Edit, partsThatHold, type Recogniser, set } from '../../harness/known/recogniser.ts';
import type { TurnView } from '../../harness/known/view.ts';

const PLACEHOLDER = { error: 'This tool call requires confirmation, please approve or reject.' };

export const recogniser: Recogniser = {
  edits: ({ turns, requests }) => [
    ...turns.flatMap(evenPause),
    // Where a side saved no session, the placeholder shows only in later requests.
    ...(turns.length > 0 ? [] : requests)
      .flatMap(({ only }) => only.py.filter(({ kind, value }) => kind === 'result' && sameJson(value, PLACEHOLDER)))
      .map(drop),
  ],
  fixedParts: ({ steps }) =>
    partsThatHold({
      "the request's role": steps.some(
        ({ py, js }) => js.kind === 'call' && js.name === CONFIRMATION_CALL && !js.outside && js.role === py.role,
      ),
      'the placeholder result': steps.some(({ js }) => js.kind === 'result' && sameJson(js.value, PLACEHOLDER)),
    }),
};

function evenPause({ pairs, only, py: pyTurn }: TurnView): Edit[] {
  const requests = pairs.filter(({ py }) => py.kind === 'call' && py.name === CONFIRMATION_CALL);
  const gated = new Map(pairs.filter(({ py }) => py.kind === 'confirmation').map(({ py }) => [py.call, py.name]));
  const pauseEvents = new Set(pyTurn.steps.filter(({ kind }) => kind === 'confirmation').map(({ event }) => event));
  // adk-python puts the pause's actions on the response that follows the request, and adk-js on the request itself.
  const requestEvents = new Map(requests.filter(({ py }) => !py.outside).map(({ py, js }) => [js.event, py.event]));
  const movedActions = pairs.filter(
    ({ py, js }) => py.kind !== 'result' && !py.outside && pauseEvents.has(py.event) && requestEvents.has(js.event),
  );
  return [
    ...requests
      .filter(({ py, js }) => js.role === 'user' && (py.role === 'model' || py.role === ''))
      .map(({ py, js }) => set(js, { role: py.role })),
    ...only.py
      .filter(
        (step) => step.kind === 'result' && sameJson(step.value, PLACEHOLDER) && gated.get(step.call) === step.name,
      )
      .map(drop),
    ...movedActions
      .filter(({ py, js }) => py.event !== requestEvents.get(js.event))
      .map(({ py, js }) => set(py, { event: requestEvents.get(js.event), lastEvent: requestEvents.get(js.event) })),
  ];
}
