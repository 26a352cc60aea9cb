import { expect, test } from 'vitest';
import { resolveAnswers } from '../../harness/surfaces/server/pending.ts';
import { pairWithTool } from '../support/agents.ts';
import { parity, read, resultsIn, suiteWith, verdictsIn } from '../support/command.ts';
import { partsOf, saved } from '../support/sessions.ts';

const caseOf = (suite, id) => resultsIn(suite).cases.find((each) => each.id === id);
const outcomeOf = (suite, id) => caseOf(suite, id).differences.find(({ dimension }) => dimension === 'outcome');
const via = (surface) => `via: ${surface}`;

test('a server that does not start, dies or hangs is never a match', { tags: 'slow' }, async () => {
  const exits = {
    py: 'import os; print("last words"); os._exit(3)',
    js: 'console.log("last words"); process.exit(3);',
  };
  const hangs = { py: 'import asyncio; await asyncio.sleep(600)', js: 'await new Promise(() => {});' };
  const suite = suiteWith([], {
    ...pairWithTool('js_dies', { js: exits.js, fields: via('server') }),
    ...pairWithTool('py_dies', { py: exits.py, fields: via('a2a') }),
    ...pairWithTool('js_hangs', { js: hangs.js, fields: via('ag-ui') }),
    ...pairWithTool('both_die', { ...exits, fields: `${via('server')}\nexpect: {errors: []}` }),
    ...pairWithTool('both_hang', { ...hangs, fields: via('server') }),
    ...pairWithTool('js_unloadable', { jsTop: 'throw new Error("no database");', fields: via('server') }),
    ...pairWithTool('js_exits_at_start', { jsTop: 'process.exit(4);', fields: via('a2a') }),
    ...pairWithTool('py_unloadable', { pyTop: 'raise RuntimeError("no database")', fields: via('a2a') }),
  });
  const { exitCode, stderr } = await parity(['run', '--repeats', '1', '--jobs', '2', '--timeout', '15'], suite);
  expect(verdictsIn(suite)).toEqual({
    js_dies: 'diverged',
    py_dies: 'diverged',
    js_hangs: 'diverged',
    both_die: 'broken',
    both_hang: 'broken',
    js_unloadable: 'broken',
    js_exits_at_start: 'broken',
    py_unloadable: 'broken',
  });
  expect(exitCode).toBe(2);
  expect(outcomeOf(suite, 'js_dies')).toMatchObject({
    candidate: 'server-lost',
    note: expect.stringContaining('last words'),
  });
  expect(outcomeOf(suite, 'py_dies')).toMatchObject({ reference: 'server-lost' });
  expect(outcomeOf(suite, 'js_hangs')).toMatchObject({ candidate: 'timed-out' });
  expect(read(suite, 'runs/cases/py_dies/repeat-1/reference/stdout.log')).toContain('last words');
  expect(stderr).toMatch(/js_unloadable\.ts: the agent does not load: .*no database/);
  expect(stderr).toMatch(/py_unloadable\/agent\.py: the agent does not load: .*no database/);
});

test('each run has a server of its own, and answering when nothing is pending counts against that side', async () => {
  const counts = {
    pyTop: 'calls = []',
    py: 'calls.append(1); return {"n": len(calls)}',
    jsTop: 'let n = 0;',
    js: 'return { n: ++n };',
    fields: 'via: [server, a2a]\nexpect: {results: [{response: {n: 1}}]}',
  };
  const suite = suiteWith(['gated_tools'], {
    ...pairWithTool('counts', counts),
    'cases/idle.yaml': 'agent: gated_tools\nvia: server\nqueries: [Hi, {approve: close_account}]\nmodel: [Hello.]',
  });
  await parity(['run'], suite);
  expect(verdictsIn(suite)).toEqual({ 'counts@server': 'match', 'counts@a2a': 'known', idle: 'diverged' });
  expect(resultsIn(suite).cases.flatMap(({ outvoted }) => outvoted)).toEqual([]);
  expect(caseOf(suite, 'idle').differences.filter(({ side }) => side)).toMatchObject([
    { reference: 'nothing-pending' },
    { candidate: 'nothing-pending' },
  ]);
});

test('an answer goes to the pending call that it describes, once', () => {
  const session = saved('pauses');
  const request = partsOf(session, 'functionCall')[1];
  const approve = { approve: 'close_account' };
  expect(resolveAnswers([{ reject: 'close_account', args: { account: '7' } }], session)).toEqual([
    { id: request.id, name: request.name, response: { confirmed: false } },
  ]);
  for (const misfit of [{ ...approve, nth: 2 }, { ...approve, args: { account: '8' } }, { answer: 'close_account' }]) {
    expect(resolveAnswers([misfit], session)).toBe(misfit);
  }
  expect(resolveAnswers([approve, approve], session)).toBe(approve);
});
