import { INPUT_CALL } from '../../harness/core/framework-calls.ts';
import type { Json } from '../../harness/core/json.ts';
import { asObject, leavesOf, sameJson } from '../../harness/core/json.ts';
import { groupBy, uniqueBy } from '../../harness/core/lists.ts';
import { memberOf, toolOf, toolsAround } from '../../harness/core/outline.ts';
import { byPosition, isNodeToolBranch } from '../../harness/core/position.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { answerOf, answersIn, callOf, isSkip, requestsIn, savedSteps } from '../../harness/known/evidence.ts';
import { agentToolAround, agentToolsAround, isUnsaved, membersInside } from '../../harness/known/tools-around.ts';
import type { View } from '../../harness/known/view.ts';
import { nodeNames } from '../../harness/trace/node-path.ts';
import { isAside, isStateWrite } from '../../harness/trace/steps.ts';
import type { Step } from '../../harness/trace/trace.ts';

export const cause: Cause = {
  occurrences: (view) => [
    ...inSessions(view),
    ...inRequests(view),
    ...inHistories(view),
    ...writesInAgentTools(view),
    ...afterAnswers(view),
    ...earlierRunsResumed(view),
    ...questionsNotRepeated(view),
  ],
};

const inSessions = ({
  turns,
  onlyRequests,
  traces: {
    py: { outline },
  },
}: View): Occurrence[] =>
  turns.flatMap(({ pairs, only, py, index }): Occurrence[] => {
    const pathOf = ({ node }: Step) => nodeNames(node).join('/');
    const runOf = ({ node }: Step) => /^.*@(\d+|‹[^/]*›)\//.exec(node)?.[0];
    const shared = pairs.map((pair) => pair.py).filter(({ outside }) => !outside);
    const givesNoOutput = (step: Step) =>
      !py.steps.some((each) => each.kind === 'output' && pathOf(each) === pathOf(step));
    const again = only.py.filter(
      (step) =>
        !step.outside &&
        runOf(step) !== undefined &&
        (!outline || nodeNames(step.node).some((name) => memberOf(outline, name)?.kind === 'workflow')) &&
        !shared.some(
          (each) => runOf(each) === runOf(step) && each.kind === 'output' && pathOf(each) === pathOf(step),
        ) &&
        shared.some(
          (each) =>
            (each.kind === 'output' || isSkip(each) || (isStateWrite(each) && givesNoOutput(each))) &&
            pathOf(each) === pathOf(step) &&
            each.event < step.event,
        ),
    );
    // A node that had asked runs after all, and is handed the first run's answer.
    const replayed = only.js.filter((step) => again.some((each) => each.longRunning && pathOf(each) === pathOf(step)));
    return [...groupBy(again, runOf).values()].map((steps) => {
      const asked = onlyRequests.py.filter(
        ({ turn, agent }) => turn === index && steps.some(({ author }) => author === agent),
      );
      return { affects: 'branch', explains: [...steps, ...asked, ...replayed], altersInput: true };
    });
  });

/** Without both sessions, or inside an agent tool: adk-python asks the agents of a node tool that the model has called more than once. */
const inRequests = (view: View): Occurrence[] =>
  view.onlyRequests.py
    .filter(({ agent, turn }) => {
      const run = view.traces.js;
      const [tool = ''] = toolsAround(run.outline, agent);
      const calls = requestsIn(run, turn)
        .flatMap(answerOf)
        .filter(({ kind, name }) => kind === 'call' && name === tool);
      return isUnsaved(view, agent) && toolOf(run.outline, tool)?.kind === 'node' && calls.length > 1;
    })
    .map((request) => ({ affects: 'branch', explains: [request], altersInput: true }));

/** Inside an agent tool, only the next request shows that a second call got the earlier one's result. */
const inHistories = ({ requests, traces: { js: run } }: View): Occurrence[] =>
  requests.flatMap(({ js: { agent, history }, pairs }) => {
    const [tool] = agentToolsAround(run.outline, agent);
    const repeated = pairs.filter(({ py, js }) => {
      const before = history
        .slice(0, history.indexOf(js))
        .findLast(({ kind, name }) => kind === 'result' && name === js.name);
      const isOld =
        js.kind === 'result' &&
        before &&
        sameJson(Object.values(asObject(before.value)), Object.values(asObject(js.value)));
      return isOld && !sameJson(py.value, js.value) && toolOf(run.outline, js.name, agent)?.kind === 'node';
    });
    return tool && repeated.length > 0 ? [{ affects: 'value', explains: repeated.map(({ js }) => js) }] : [];
  });

/** There, the writes of the runs that adk-js leaves out are missed in the event with the outer tool's result. */
const writesInAgentTools = ({ turns, traces: { js: run } }: View): Occurrence[] =>
  turns.flatMap(({ index, pairs }) => {
    const called = run.requests
      .filter(({ turn, agent }) => turn <= index && agentToolAround(run, agent))
      .flatMap(answerOf)
      .filter(({ kind, name }) => kind === 'call' && toolOf(run.outline, name)?.kind === 'node');
    const keys = [...groupBy(called, ({ name }) => name)]
      .flatMap(([tool, calls]) => (calls.length > 1 ? membersInside(run.outline, tool) : []))
      .flatMap(({ literals, tools }) => [...literals, ...Object.values(tools).flatMap((tool) => tool.literals)]);
    const firstArguments = uniqueBy(called, ({ name }) => name).flatMap(({ value }) => leavesOf(value));
    // A tally has fallen behind, and anything else still stems from the first call.
    const isBehind = (ours: Json, theirs: Json) =>
      typeof ours === 'number' && typeof theirs === 'number'
        ? theirs < ours
        : leavesOf(theirs).some((leaf) => firstArguments.includes(leaf));
    const writes = pairs.filter(
      ({ py, js }) =>
        isStateWrite(js) && keys.includes(js.name) && !sameJson(py.value, js.value) && isBehind(py.value, js.value),
    );
    return [{ affects: 'value', explains: writes.map(({ js }) => js) }];
  });

/** A node tool that was finished by an answer does not ask again when it is called again. */
const afterAnswers = ({ turns, traces }: View): Occurrence[] =>
  turns.flatMap(({ only }) =>
    only.js
      .filter(
        (result) =>
          result.kind === 'result' &&
          toolOf(traces.js.outline, result.name, result.author)?.kind === 'node' &&
          traces.js.turns
            .flatMap(savedSteps)
            .some(
              (earlier) =>
                earlier.kind === 'result' &&
                (earlier.name === result.name || earlier.author === 'user') &&
                byPosition(earlier.position, result.position) < 0 &&
                (sameJson(earlier.value, result.value) ||
                  (earlier.name === INPUT_CALL && sameJson(leavesOf(earlier.value), leavesOf(result.value)))),
            ),
      )
      .flatMap((result): Occurrence[] => {
        const asked = only.py.filter(
          ({ longRunning, branch }) => longRunning && branch.includes(`${result.name}@${result.call}`),
        );
        // The node that had asked may run after all, and is then filed under the first call.
        const isOfThatRun = ({ kind, branch, node }: Step) =>
          branch.includes(`@${result.call}`) ||
          (kind === 'output' && asked.some((each) => nodeNames(each.node).at(-1) === nodeNames(node).at(-1)));
        return asked.length > 0
          ? [
              {
                affects: 'run',
                explains: [result, ...asked, ...only.js.filter(isOfThatRun)],
                altersInput: true,
                spansBranches: true,
              },
            ]
          : [];
      }),
  );

/** Where the earlier run was left unfinished, adk-js goes on with that one, on the earlier call's branch. */
const earlierRunsResumed = ({ turns, traces: { js: run } }: View): Occurrence[] =>
  turns.flatMap(({ pairs, only, index }) =>
    pairs
      .filter(({ js }) => js.kind === 'call' && !js.outside && toolOf(run.outline, js.name, js.author)?.kind === 'node')
      .flatMap((after): Occurrence[] => {
        const earlier = run.turns
          .slice(0, index)
          .flatMap(savedSteps)
          .filter(({ kind, name }) => kind === 'call' && name === after.js.name);
        const resumed = only.js.filter(
          ({ branch, event }) =>
            event > after.js.event && earlier.some(({ name, call }) => branch.includes(`${name}@${call}`)),
        );
        return resumed.length > 0
          ? [{ affects: 'branch', explains: resumed, after, altersInput: true, spansBranches: true }]
          : [];
      }),
  );

/** adk-python asks the question of an inner workflow or a launched node again, and that may have been paired with a later one of adk-js's. */
const questionsNotRepeated = ({ turns, traces }: View): Occurrence[] =>
  turns.flatMap((turn) =>
    savedSteps(turn.py)
      .filter(({ name, author }) => name === INPUT_CALL && author !== 'user')
      .flatMap((question): Occurrence[] => {
        const isSameNode = ({ node }: Step) => nodeNames(node).at(-1) === nodeNames(question.node).at(-1);
        const wasAnswered = answersIn(turn).some(({ py }) => [callOf(traces.py, py) ?? []].flat().some(isSameNode));
        const hosts = nodeNames(question.node).filter(
          (name, at, all) =>
            at < all.length - 1 && ['workflow', 'function'].includes(memberOf(traces.py.outline, name)?.kind ?? ''),
        );
        const isLaterRun =
          isNodeToolBranch(question.branch) || (hosts.length > 1 && /@([2-9]|\d\d+)\//.test(question.node));
        const isAskedOnJs = turn.js.steps.some((step) => step.longRunning && isSameNode(step));
        if (!isLaterRun || !wasAnswered || isAskedOnJs) return [];
        const after = turn.pairs.findLast(
          ({ py, js }) =>
            !py.outside &&
            !isAside(py) &&
            py.event < question.event &&
            nodeNames(py.node).at(-1) === nodeNames(js.node).at(-1),
        );
        return [{ affects: 'branch', explains: [question], after, altersInput: true }];
      }),
  );
