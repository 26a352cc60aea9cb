import { expect, test } from 'vitest';
import { changing } from '../support/faults.ts';
import { judged, newPaths, recorded } from '../support/recorded.ts';

test.each([
  ['lacks an event', (events) => events.pop()],
  ['has them in another order', (events) => events.reverse()],
  ['has other words in one', (events) => Object.assign(events.at(-1).content.parts[0], { text: 'Undone.' })],
])('a route whose session %s differs', (_what, spoil) => {
  const id = 'routes/read-sessions';
  const { py, js } = recorded(id);
  const spoilt = changing(({ turns }) => spoil(turns[1].response.body.events))(js);
  expect(newPaths(judged(id, { py, js: spoilt }, { expect: {} }))).toEqual([expect.stringContaining('/body/events/')]);
});
