import { expect, test } from 'vitest';
import { checkExpectations } from '../../harness/compare/expect/check.ts';
import { traceObservation } from '../../harness/trace/build.ts';
import { observed } from '../support/sessions.ts';

function failures(name, rules) {
  const run = observed(name);
  return checkExpectations({ state: {}, expect: rules }, traceObservation(run), run, 'reference');
}

test.each([
  ['writes-state', 'state', { last_order: { packs: 3 } }, { last_order: { packs: '3' } }],
  ['writes-state', 'state', { other: { $absent: true } }, { last_order: { $exactly: { packs: 3 } } }],
  ['writes-state', 'calls', ['count_item', { args: { packs: 3 } }], ['count_item']],
  [
    'writes-state',
    'calls',
    { $anyOrder: [{ args: { item: 'oats' } }, 'count_item'] },
    { $anyOrder: ['count_item', 'count_item'] },
  ],
  ['writes-state', 'results', { $contains: { response: { ordered: 3 } } }, { $lacks: 'order_item' }],
  ['writes-state', 'requests', { $count: 3 }, { $count: 2 }],
  ['to-sub-agent', 'transfers', ['billing'], []],
  ['to-sub-agent', 'finalText', { $contains: 'welcome' }, 'I have corrected it.'],
  ['to-sub-agent', 'turns', { 2: { authors: ['billing'] } }, { 1: { authors: ['billing'] } }],
  ['call-order', 'widgets', ['harbour', 'orchard'], ['orchard', 'harbour']],
  ['pauses', 'confirmations', ['close_account'], []],
  ['peer-fails', 'taskStates', ['failed'], ['completed']],
  ['peer-fails', 'errors', ['A2A_TASK_FAILED'], []],
  ['self-loop', 'routes', ['again', 'again', 'go'], ['go']],
])('in %s, the rule %s tells %j from %j', (name, rule, holds, fails) => {
  expect(failures(name, { [rule]: holds })).toEqual([]);
  expect(failures(name, { [rule]: fails })).toMatchObject([{ dimension: 'expectation', side: 'reference' }]);
});
