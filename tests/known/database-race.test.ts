import { expect, test } from 'vitest';
import { changing } from '../support/faults.ts';
import { judged, newPaths, recorded } from '../support/recorded.ts';

const ID = 'workflows/nodes-think-alike';

function withDatabase(change) {
  const { py, js } = recorded(ID);
  return judged(ID, { py: { ...py, tables: {} }, js: changing(change)({ ...js, tables: {} }) });
}

test("an agent node's request that lacks its last events is the race with the database", () => {
  const result = withDatabase((run) => run.modelCalls[1].request.contents.splice(1));
  expect(newPaths(result)).toEqual([]);
  expect(result.findings.map(({ id }) => id)).toContain('workflow-outruns-database');
});

test("a request that lacks the user's message is not", () => {
  const result = withDatabase((run) => run.modelCalls[1].request.contents.splice(0, 1));
  expect(newPaths(result)).toContain('/turns/0/requests/1/history/text');
});

test('nor is a request that Gemini would refuse for another reason', () => {
  const { py, js } = recorded(ID);
  const spoil = changing((run) => run.modelCalls[1].request.contents.push({ role: 'user', parts: [] }));
  const result = judged(ID, { py: spoil({ ...py, tables: {} }), js: spoil({ ...js, tables: {} }) });
  const checks = result.differences.filter(({ check }) => check);
  expect(checks.map(({ finding }) => finding)).toEqual(['check-valid-request', 'check-valid-request']);
});
