import { expect, test } from 'vitest';
import { changing, events } from '../support/faults.ts';
import { judged, newPaths, recorded } from '../support/recorded.ts';

const ID = 'workflows/nodes-think-alike';

/** The paths that are new when tool_3's result differs, and the next call is sent this on one side. */
function pathsWith(argument) {
  const calling = (value, result) =>
    changing((run) => {
      const parts = events(run).flatMap(({ content }) => content?.parts ?? []);
      parts.find(({ functionResponse }) => functionResponse?.name === 'tool_3').functionResponse.response = result;
      parts.findLast(({ functionCall }) => functionCall).functionCall.args = { shelf: value };
    });
  const { py, js } = recorded(ID);
  return newPaths(judged(ID, { py: calling('top', { shelf: 'top' })(py), js: calling(argument, {})(js) }));
}

test('an argument that one side could not take from a result follows that result', () => {
  expect(pathsWith('(no tool_3.shelf)').filter((path) => path.includes('/call/'))).toEqual([]);
});

test('one that was to come from a result that is the same on both sides does not', () => {
  expect(pathsWith('(no tool_5.shelf)')).toContainEqual(expect.stringContaining('/call/'));
});
