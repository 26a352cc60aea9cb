import type { Located } from '../../harness/compare/difference.ts';
import { FRAMEWORK_CALLS, INPUT_CALL } from '../../harness/core/framework-calls.ts';
import { sameJson } from '../../harness/core/json.ts';
import { memberOf } from '../../harness/core/outline.ts';
import type { Language } from '../../harness/core/sides.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import {
  agentSteps,
  eventWith,
  failureOfNode,
  hasFailed,
  pendingBefore,
  savedSteps,
  typedIn,
} from '../../harness/known/evidence.ts';
import { agreedSteps } from '../../harness/known/recogniser.ts';
import type { TurnView, View } from '../../harness/known/view.ts';
import { withoutRunNumbers } from '../../harness/trace/node-path.ts';
import type { Step, Trace } from '../../harness/trace/trace.ts';

export const cause: Cause = {
  occurrences: (view) => (view.turns.length > 0 ? inSessions(view) : inRequests(view)),
};

const inSessions = ({ turns, traces, onlyRequests }: View): Occurrence[] =>
  turns.flatMap((turn): Occurrence[] => {
    const typed = typedIn(turn);
    const pause = pendingBefore(traces.js, turn.index).findLast(
      ({ node, name }) => node !== '' && FRAMEWORK_CALLS.has(name),
    );
    if (!typed || !pause) return [];
    // adk-python begins again, and so does what adk-js, which takes up after the paused node, leaves out.
    const finished = traces.js.turns
      .slice(0, turn.index)
      .flatMap(savedSteps)
      .filter(({ kind }) => kind === 'output')
      .map(({ node }) => withoutRunNumbers(node));
    const [opening] = agentSteps(turn.py);
    const redone = agentSteps(turn.py).find(
      (step) => turn.only.py.includes(step) && finished.includes(withoutRunNumbers(step.node)),
    );
    const first = opening && agreedSteps(turn).has(opening) ? (redone ?? opening) : opening;
    const beginsAgain =
      (first &&
        !turn.pairs.some(
          ({ py, js }) => py === first && js === agentSteps(turn.js)[0] && sameJson(py.value, js.value),
        )) ||
      onlyRequests.py.some((request) => request.turn === turn.index);
    // Under a node tool, adk-python hands the text to the model, and only adk-js goes on below the call.
    const goesOnAlone =
      pause.branch !== '' &&
      turn.only.js.some(({ branch }) => branch === pause.branch) &&
      !turn.py.steps.some(({ branch }) => branch === pause.branch);
    const asked = traces.js.turns
      .slice(0, turn.index)
      .flatMap(savedSteps)
      .filter(({ longRunning }) => longRunning)
      .map(({ node }) => withoutRunNumbers(node));
    // A node that is retried after the answer does its work again too, under the next run number.
    const isNextRun = turn.pairs.some(
      ({ py, js }) =>
        py.node !== js.node &&
        withoutRunNumbers(py.node) === withoutRunNumbers(js.node) &&
        [...finished, ...asked].includes(withoutRunNumbers(js.node)),
    );
    // In a cycle, adk-js comes round to the same question, by the route of a node that adk-python has not come to.
    const hasGoneRound =
      turn.only.js.some(
        ({ kind, node }) =>
          kind === 'route' && !turn.py.steps.some((step) => withoutRunNumbers(step.node) === withoutRunNumbers(node)),
      ) &&
      turn.pairs.some(
        ({ js }) => js.name === INPUT_CALL && withoutRunNumbers(js.node) === withoutRunNumbers(pause.node),
      );
    const isTaken =
      isNextRun ||
      hasGoneRound ||
      turn.only.js.some(({ kind, node }) => kind === 'output' && node === pause.node) ||
      turn.only.py.some(({ name, node }) => name === INPUT_CALL && asked.includes(withoutRunNumbers(node)));
    // A question that adk-js has come to earlier keeps the number that it got then.
    const isRenumbered = ({ turn: index = 0, about: { pointer } }: Located) =>
      index > turn.index && pointer === '/interruptId';
    // adk-js's run still has the message that it began with, and what its first nodes made of that.
    const inputsOf = (each: TurnView, side: Language) =>
      [typedIn(each)?.[side] ?? [], savedSteps(each[side]).filter(({ kind }) => kind === 'output')].flat();
    const [fresh, old] = [inputsOf(turn, 'py'), turns.slice(0, turn.index).flatMap((each) => inputsOf(each, 'js'))];
    const isOldInput = ({ kind, turn: index = 0, reference, candidate }: Located) =>
      kind === 'output value' &&
      index > turn.index &&
      fresh.some(
        (ours) =>
          ours.value === reference &&
          old.some(
            (theirs) => theirs.value === candidate && withoutRunNumbers(theirs.node) === withoutRunNumbers(ours.node),
          ),
      );
    return beginsAgain || goesOnAlone || isTaken
      ? [
          {
            affects: 'branch',
            explains: first && beginsAgain ? eventWith(turn.py, first) : [],
            after: typed,
            altersInput: true,
            spansBranches: true,
          },
          { affects: 'value', explains: [isRenumbered, isOldInput] },
        ]
      : [];
  });

/** Where a side failed and saved nothing, they have still asked the model for other nodes, or adk-js has come to one that raises. */
const inRequests = ({ traces: { py, js }, begun, onlyRequests }: View): Occurrence[] =>
  begun
    .filter(({ index }) =>
      [py, js].some(
        (run) =>
          run.turns[index]?.steps[0]?.kind === 'text' &&
          pendingBefore(run, index).some((pause) => pausesWorkflow(run, pause)),
      ),
    )
    .flatMap((turn): Occurrence[] => {
      const asked = [...onlyRequests.py, ...onlyRequests.js].filter((request) => request.turn === turn.index);

      const raised = hasFailed(turn.py) ? [] : failureOfNode(turn.js, py.outline);
      return [...asked.map((request) => [request]), raised].map((explains) => ({ affects: 'run', explains }));
    });

const pausesWorkflow = ({ outline }: Trace, { name }: Step): boolean =>
  name === INPUT_CALL || (FRAMEWORK_CALLS.has(name) && memberOf(outline, outline?.root)?.kind === 'workflow');
