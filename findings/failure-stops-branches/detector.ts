import { sameJson } from '../../harness/core/json.ts';
import type { MemberKind } from '../../harness/core/outline.ts';
import type { Language } from '../../harness/core/sides.ts';
import { LANGUAGES } from '../../harness/core/sides.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { hasFailed, liesIn, savedSteps } from '../../harness/known/evidence.ts';
import { agentToolsAround } from '../../harness/known/tools-around.ts';
import type { TurnView, View } from '../../harness/known/view.ts';
import { isAside } from '../../harness/trace/steps.ts';
import type { RequestTrace, Step } from '../../harness/trace/trace.ts';

export const cause: Cause = {
  raceIn: 'py',
  occurrences: (view) =>
    view.begun.flatMap(({ py, js, index }): Occurrence[] => {
      if (!hasFailed(py) || !hasFailed(js)) return [];
      const turn = view.turns.find((each) => each.index === index);
      const cutOff = LANGUAGES.flatMap((side) => [
        ...(turn ? lastOnBranches(turn, side) : []),
        ...view.onlyRequests[side].filter((request) => request.turn === index && isLastOfItsAgent(view, request, side)),
      ]);
      return [{ affects: 'run', explains: [...cutOff, ...(turn ? otherFirstFailures(turn) : [])], altersInput: true }];
    }),
};

/** What a concurrent branch did after the last step that both sides have on it, where the other side did nothing more. */
function lastOnBranches({ only, pairs }: TurnView, side: Language): Step[] {
  const others = pairs.map((pair) => pair[side]).filter((step) => !step.outside && !isAside(step));
  const theirs = only[side === 'py' ? 'js' : 'py'].filter(({ outside }) => !outside);
  return only[side].filter(({ kind, position: { branch, step } }) => {
    const wentOn = others.some(
      (each) => each.branch === branch && each.position.step > step && each.name !== 'agentState',
    );
    return branch !== '' && kind !== 'error' && !wentOn && !theirs.some((each) => each.branch === branch);
  });
}

function isLastOfItsAgent({ requests, traces }: View, request: RequestTrace, side: Language): boolean {
  const { outline } = traces[side];
  const agent = agentToolsAround(outline, request.agent).length > 0 ? undefined : request.agent;
  // A node that has saved nothing is on no known branch.
  const hasBranches = LANGUAGES.some((each) =>
    savedSteps(traces[each].turns[request.turn] ?? { steps: [] }).some(({ branch }) => branch !== ''),
  );
  const groups: MemberKind[] = hasBranches && !request.isAnswerSaved ? ['parallel', 'workflow'] : ['parallel'];
  const isConcurrent = request.position.branch !== '' || (outline && agent && liesIn(outline, agent, ...groups));
  const wentOn = requests.some(
    ({ [side]: each }) =>
      each.turn === request.turn && each.agent === request.agent && each.history.length > request.history.length,
  );
  return Boolean(isConcurrent) && !wentOn;
}

/** Both sides have both failures, each on its branch, and have handed on another. */
function otherFirstFailures({ pairs }: TurnView): Step[] {
  const errors = pairs.filter(({ py }) => py.kind === 'error');
  const isOnBranch = ({ value }: Step) =>
    errors.some(({ py, js }) => py.branch !== '' && sameJson(py.value, value) && sameJson(js.value, value));
  return errors
    .filter(({ py, js }) => !sameJson(py.value, js.value) && isOnBranch(py) && isOnBranch(js))
    .map(({ py }) => py);
}
