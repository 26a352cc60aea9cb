import { expect, test } from 'vitest';
import { align } from '../../harness/compare/alignment.ts';
import { compare } from '../../harness/compare/compare.ts';
import { traceObservation } from '../../harness/trace/build.ts';

const ordering = (packs, ordered) => {
  const said = (author, part) => ({ author, content: { role: author === 'user' ? 'user' : 'model', parts: [part] } });
  const events = [
    said('user', { text: 'Order oats' }),
    said('pantry', { functionCall: { id: 'c1', name: 'order_item', args: { packs } } }),
    said('pantry', { functionResponse: { id: 'c1', name: 'order_item', response: { ordered } } }),
  ];
  return traceObservation({
    via: 'run',
    session: { events },
    turns: [{ outcome: 'completed' }],
    modelCalls: [],
    peerCalls: [],
  });
};

test.each([
  ['the argument that each model chose', ordering(2, 2), []],
  ['another number than that', ordering(2, 3), ['/turns/0/pantry/result/order_item/ordered']],
  ['another number for the same argument', ordering(1, 2), ['/turns/0/pantry/result/order_item/ordered']],
])('in a live run, a result that holds %s under another key', (_what, candidate, paths) => {
  const differences = compare(align({ reference: ordering(1, 1), candidate }), 'loose');
  expect(differences.filter(({ severity }) => severity === 'structural').map(({ path }) => path)).toEqual(paths);
});
