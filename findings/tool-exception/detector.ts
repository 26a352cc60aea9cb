import { sameJson } from '../../harness/core/json.ts';
import { memberOf, toolOf } from '../../harness/core/outline.ts';
import { isNodeToolBranch } from '../../harness/core/position.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import {
  answerOf,
  failsSilently,
  failureWith,
  hasFailed,
  requestsIn,
  saidIn,
  savedSteps,
} from '../../harness/known/evidence.ts';
import { wordsOfFailure } from '../../harness/known/forks/unexplained/failure.ts';
import { raisedInTools } from '../../harness/known/raised-in-tools.ts';
import { refusalOf } from '../../harness/known/refused-values.ts';
import type { View } from '../../harness/known/view.ts';
import { errorInResult } from '../../harness/trace/framework.ts';

const CAUGHT = /^Error in tool '([^']*)': (.+)$/s;

export const cause: Cause = {
  occurrences: (view) => [
    ...caught(view),
    ...failedInNodeTools(view),
    ...refusedInNodeTools(view),
    ...raisedInTools(view, (tool) => !toolOf(view.traces.py.outline, tool)?.longRunning),
  ],
};

const caught = ({ begun, traces }: View): Occurrence[] =>
  begun.flatMap(({ py, js, index }): Occurrence[] => {
    const requests = requestsIn(traces.py, index);
    const answered = new Set(savedSteps(py).flatMap(({ kind, call }) => (kind === 'result' ? [call] : [])));
    // A failed `adk run` saves no session, and an agent tool never does, so the journals are read too.
    const unanswered = [
      ...savedSteps(py).filter(({ kind, call }) => kind === 'call' && !answered.has(call)),
      ...requests.flatMap(answerOf),
    ];
    const reported = [...savedSteps(js), ...requestsIn(traces.js, index).flatMap(({ history }) => history)];
    for (const result of reported) {
      const error = errorInResult(result);
      // A node tool's error is passed on in the node's own words.
      const isNodeTool = toolOf(traces.js.outline, result.name)?.kind === 'node';
      const [, tool, message] = CAUGHT.exec(error) ?? (isNodeTool ? [error, result.name, error] : []);
      if (!message || !unanswered.some(({ kind, name }) => kind === 'call' && name === tool)) continue;
      const failure = failureWith(py, (text) => areOneMessage(text, message));
      const isLeftOpen = savedSteps(py).some(
        ({ kind, name, call }) => kind === 'call' && name === tool && !answered.has(call),
      );
      if (failure.length > 0 || (failsSilently(py) && isLeftOpen))
        return [{ affects: 'run', explains: [...failure, result] }];
    }
    return [];
  });

/** Python quotes the key of a KeyError, and JavaScript may put the error's class first. */
function areOneMessage(raised: string, caught: string): boolean {
  const [ours = '', theirs = ''] = [raised, caught].map((text) => wordsOfFailure(text).replace(/^'(.*)'$/, '$1'));
  return ours !== '' && theirs.includes(ours);
}

/** Both sides save the error of a node inside a tool, and only adk-python raises it again for the caller. */
const failedInNodeTools = ({ turns }: View): Occurrence[] =>
  turns.flatMap(({ pairs, only, py }) =>
    pairs
      .filter((pair) => pair.py.kind === 'error' && isNodeToolBranch(pair.py.branch))
      .flatMap(({ py: inner }): Occurrence[] => {
        const again = only.py.filter(
          ({ kind, value, branch }) => kind === 'error' && branch === '' && sameJson(value, inner.value),
        );
        return again.length > 0 ? [{ affects: 'run', explains: [py, ...again] }] : [];
      }),
  );

/** The same where both refuse the answer of a typed node, each in its own words. */
const refusedInNodeTools = ({ begun, traces: { js: run } }: View): Occurrence[] =>
  begun
    .filter(({ js }) => !hasFailed(js))
    .map(({ py, js, index }) => {
      const refused = savedSteps(js).filter(
        ({ kind, branch, author }) =>
          kind === 'error' && isNodeToolBranch(branch) && memberOf(run.outline, author)?.hasOutputSchema,
      );
      const answers = refused.flatMap(({ author }) => [
        ...requestsIn(run, index).flatMap((request) => (request.agent === author ? [saidIn(request, 'text')] : [])),
        ...[memberOf(run.outline, author) ?? [], run.outline?.plugins ?? []].flat().flatMap(({ literals }) => literals),
      ]);
      return { affects: 'run', explains: refusalOf(py, answers) };
    });
