import { TRANSFER_TOOL } from '../../harness/core/framework-calls.ts';
import { asList, asObject, sameJson, valueAt } from '../../harness/core/json.ts';
import { ancestorsOf, memberOf } from '../../harness/core/outline.ts';
import { LANGUAGES } from '../../harness/core/sides.ts';
import { partedAt } from '../../harness/known/agent-tools.ts';
import { type Cause, type Occurrence, within } from '../../harness/known/cause.ts';
import { agentSteps, answerOf, bothMembers, requestsIn, typedIn } from '../../harness/known/evidence.ts';
import { errorTextOf } from '../../harness/known/forks/gaps.ts';
import type { View } from '../../harness/known/view.ts';

const PLACES = [
  '/instruction/answersWith',
  '/instruction/name',
  '/instruction/description',
  '/instruction/parent',
  '/instruction/transferTargets',
  '/tools/set_model_response',
  '/tools/transfer_to_agent',
  '/config/responseMimeType',
  '/config/responseSchema',
];

export const cause: Cause = {
  occurrences: (view) => [...inRequests(view), ...inNextTurns(view)],
};

const inRequests = (view: View): Occurrence[] =>
  view.requests.flatMap(({ py, js }): Occurrence[] => {
    const isTyped = bothMembers(view, py.agent, ({ hasOutputSchema }) => hasOutputSchema);
    const [ours = [], theirs = []] = [py, js].map(({ instruction }) =>
      asList(instruction.transferTargets).map((each) => asObject(each).name),
    );
    const hasOnlyChildren = sameJson(theirs, memberOf(view.traces.js.outline, py.agent)?.children);
    const isNarrower =
      ours.length > theirs.length || (py.instruction.parent !== undefined && js.instruction.parent === undefined);
    if (!isTyped || !hasOnlyChildren || !isNarrower) return [];
    const isOnOneSide = (place: string) =>
      [py, js].some(
        ({ instruction, tools, config }) =>
          valueAt({ instruction, tools, config }, place.split('/').slice(1)) === undefined,
      );
    const places = [...PLACES.filter(isOnOneSide), '/instruction/transferTargets'];
    const refusals = (view.turns[js.turn]?.js.steps ?? []).filter(
      (step) => step.author === js.agent && errorTextOf(step).startsWith(`Function ${TRANSFER_TOOL} is not found`),
    );
    const callsMissingTool = answerOf(py).some(({ kind, name }) => kind === 'call' && !(name in js.tools));
    return [
      {
        affects: callsMissingTool ? 'run' : 'value',
        altersInput: true,
        explains: [...places.map((place) => within(py, place)), ...(callsMissingTool ? refusals : [])],
      },
      ...(callsMissingTool || answerOf(py).some(({ name }) => name === TRANSFER_TOOL) ? partedAt(view, py) : []),
    ];
  });

/** adk-js leaves a turn with the agent that spoke last only if all above it could take control back. */
const inNextTurns = (view: View): Occurrence[] =>
  view.begun.flatMap((begun): Occurrence[] => {
    const { index } = begun;
    const { outline } = view.traces.js;
    const turn = view.turns[index];
    // Without a session, the turn's first request says who had it.
    const [onPy, onJs] = LANGUAGES.map((side) =>
      view.traces[side].hasSession
        ? agentSteps(begun[side])[0]?.author
        : requestsIn(view.traces[side], index)[0]?.agent,
    );
    const isBlocked =
      onPy && [onPy, ...ancestorsOf(outline, onPy)].some((name) => memberOf(outline, name)?.hasOutputSchema);
    if (index === 0 || memberOf(outline, onPy)?.mode || !isBlocked || onJs === onPy) return [];
    const after = turn && typedIn(turn);
    const asked = turn ? [] : LANGUAGES.flatMap((side) => requestsIn(view.traces[side], index).slice(0, 1));
    const shown = view.requests
      .filter(({ py, js }) => asked.includes(py) || asked.includes(js))
      .flatMap(({ only }) => [...only.py, ...only.js]);
    return after || !turn ? [{ affects: 'branch', explains: [...asked, ...shown], after, altersInput: true }] : [];
  });
