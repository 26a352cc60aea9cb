import { LANGUAGES } from '../core/sides.ts';
import type { RequestTrace } from '../trace/trace.ts';
import { partedAt } from './agent-tools.ts';
import type { Occurrence } from './cause.ts';
import { beginningElsewhere } from './current-turn.ts';
import { answersIn, callOf, isNode, requestsIn, typedIn } from './evidence.ts';
import type { View } from './view.ts';

/** What comes of requests that one side lacks, though it lies at no later place of the session. */
export function effectsOfLone(view: View, requests: RequestTrace[]): Occurrence[] {
  const unscripted = requests.filter((request) => request.reply === undefined);
  return [
    ...requests.flatMap((request) => partedAt(view, request)),
    ...(unscripted.length > 0
      ? [...turnsBegunAt(view, unscripted), ...nodesRunAgain(view, unscripted), ...nextTurnsTaken(view, unscripted)]
      : []),
  ];
}

/** The answer past the script's end is not traced, but an agent without history takes it for the start of its turn. */
const turnsBegunAt = (view: View, unscripted: RequestTrace[]): Occurrence[] =>
  beginningElsewhere(
    view,
    ({ js, agent, opening }) =>
      opening.length === 0 && unscripted.some((each) => each.turn === js.turn && each.agent !== agent),
  );

/** It is a node's output too, and on resuming only a node without one is run again. */
function nodesRunAgain({ turns, traces, onlyRequests }: View, unscripted: RequestTrace[]): Occurrence[] {
  const { outline } = traces.js;
  return turns
    .filter((turn) => answersIn(turn).length > 0)
    .map((turn) => {
      const askers = answersIn(turn).map(({ py }) => callOf(traces.py, py)?.author);
      const isFinished = (name = '') =>
        outline &&
        isNode(outline, name) &&
        !askers.includes(name) &&
        unscripted.some((each) => each.agent === name && each.turn < turn.index);
      const asked = onlyRequests.py.filter((request) => request.turn === turn.index && isFinished(request.agent));
      return {
        affects: 'branch',
        explains: [...turn.only.py.filter(({ author }) => isFinished(author)), ...asked],
        altersInput: true,
      };
    });
}

/** Where it is the turn's last event, its agent gets the user's next message. */
function nextTurnsTaken({ turns, traces }: View, unscripted: RequestTrace[]): Occurrence[] {
  return turns.flatMap((turn): Occurrence[] => {
    const after = typedIn(turn);
    const [onPy, onJs] = LANGUAGES.map((side) => requestsIn(traces[side], turn.index)[0]?.agent);
    const isTaken = LANGUAGES.some((side) => {
      const last = requestsIn(traces[side], turn.index - 1).at(-1);
      return last && unscripted.includes(last) && last.agent === (side === 'py' ? onPy : onJs);
    });
    return after && onPy !== onJs && isTaken ? [{ affects: 'branch', explains: [], after, altersInput: true }] : [];
  });
}
