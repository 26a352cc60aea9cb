import { expect, test } from 'vitest';
import { movesOf } from '../../harness/report/moves.ts';
import { changing } from '../support/faults.ts';
import { BUNDLED_CASES, judged, newPaths, recorded } from '../support/recorded.ts';

function moveIn(id, runs = recorded(id)) {
  const { via, handover } = BUNDLED_CASES.find((each) => each.id === id);
  const { findings, ...result } = judged(id, runs);
  const results = { cases: [{ ...result, via, handover }], findings, earlier: { cases: [], findings: [] } };
  return movesOf({ results, names: { reference: 'Py', candidate: 'JS' } })[0];
}

test.each([
  ['history-from-reference@run', 'Py to JS', '--resume', 'Yes'],
  ['confirmation-from-reference', 'Py to JS', 'database', 'With differences'],
  ['paused-workflow-from-reference', 'Py to JS', 'database', 'No'],
  ['history-from-candidate@server', 'JS to Py', 'database', 'No'],
  ['initial-state-from-reference@run', 'Py to JS', '--resume', 'No'],
  ['initial-state-from-candidate@run', 'JS to Py', '--resume', 'With differences'],
])('%s goes from %s by %s: %s', (name, direction, through, answer) => {
  expect(moveIn(`handover/${name}`)).toMatchObject({ direction, through, answer });
});

test('history that is lost in the move is a new finding, and the session does not move', () => {
  const id = 'handover/history-from-reference@run';
  const { py, js } = recorded(id);
  const forgetful = changing(({ modelCalls }) => modelCalls[1].request.contents.splice(0, 2))(js);
  expect(newPaths(judged(id, { py, js: forgetful }))).not.toEqual([]);
  expect(moveIn(id, { py, js: forgetful }).answer).toBe('No');
});

test('a session that fails where it began too is not judged', () => {
  const id = 'handover/confirmation-from-reference';
  const stuck = changing(({ turns }) => Object.assign(turns.at(-1), { outcome: 'nothing-pending' }));
  const { py, js } = recorded(id);
  expect(moveIn(id, { py: stuck(py), js: stuck(js) }).answer).toBe('Not judged');
});
