import { expect, test } from 'vitest';
import { idsAsSent, withTiesSettled } from '../../harness/surfaces/server/ties.ts';

const turns = [{ streams: [{ items: [{ id: 'call' }, { id: 'result' }] }] }];
const readBack = (times) =>
  withTiesSettled(
    Object.entries(times).map(([id, timestamp]) => ({ id, timestamp })),
    idsAsSent(turns),
  ).map(({ id }) => id);

test('events of one moment take the order in which they were sent', () => {
  expect(readBack({ result: 5, call: 5 })).toEqual(['call', 'result']);
});

test('events that a database gives back in the wrong order at different moments stay so', () => {
  expect(readBack({ result: 5, call: 6 })).toEqual(['result', 'call']);
});
