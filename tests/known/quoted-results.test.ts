import { expect, test } from 'vitest';
import { changing, events } from '../support/faults.ts';
import { judged, newPaths, recorded } from '../support/recorded.ts';

const ID = 'workflows/nodes-think-alike';

const calling = (value, result) =>
  changing((run) => {
    const parts = events(run).flatMap(({ content }) => content?.parts ?? []);
    parts.find(({ functionResponse }) => functionResponse?.name === 'tool_3').functionResponse.response = result;
    parts.findLast(({ functionCall }) => functionCall).functionCall.args = { shelf: value };
  });

/** The paths that are new when tool_3's result differs, and the next call is sent this on one side. */
function pathsWith(argument) {
  const { py, js } = recorded(ID);
  return newPaths(judged(ID, { py: calling('top', { shelf: 'top' })(py), js: calling(argument, {})(js) }));
}

test('an argument that one side could not take from a result follows that result', () => {
  expect(pathsWith('(no tool_3.shelf)').filter((path) => path.includes('/call/'))).toEqual([]);
});

test('one that was to come from a result that is the same on both sides does not', () => {
  expect(pathsWith('(no tool_5.shelf)')).toContainEqual(expect.stringContaining('/call/'));
});

/** The same when tool_3 returns another shelf on one side. */
function pathsWithOtherShelf(argument) {
  const { py, js } = recorded(ID);
  const result = { shelf: 'low', near: 'left' };
  return newPaths(
    judged(ID, { py: calling('left', { shelf: 'top', near: 'left' })(py), js: calling(argument, result)(js) }),
  );
}

test.each([
  ['low', 0],
  ['elsewhere', 1],
])('an argument %s follows a result that differs only if that holds it', (argument, count) => {
  expect(pathsWithOtherShelf(argument).filter((path) => path.includes('/call/'))).toHaveLength(count);
});
