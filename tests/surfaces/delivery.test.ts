import { expect, test } from 'vitest';
import { edited, observed, runDifferences, structural } from '../support/sessions.ts';

function served(send = (events) => events, outcome = 'completed') {
  const run = observed('writes-state');
  const items = send(structuredClone(run.session.events.slice(1)));
  return { ...run, via: 'server', turns: [{ outcome, streams: [{ branch: '', items }] }] };
}
const found = (reference, candidate) =>
  structural(runDifferences(reference, candidate)).map(({ dimension, subject }) => `${dimension} ${subject}`);

test('a client that is sent what is saved shows nothing', () => {
  expect(found(served(), served())).toEqual([]);
});

test.each([
  ['an event that is saved and not sent', (events) => events.slice(0, -1), ['signals onlySaved']],
  ['an event that is sent twice', (events) => [...events, events.at(-1)], ['signals onlySent']],
  [
    'an event that is sent with other text',
    (events) => edited(events, (copy) => Object.assign(copy.at(-1).content.parts[0], { text: 'Other' })),
    ['signals onlySaved', 'signals onlySent'],
  ],
  [
    'an event that is sent in another name',
    (events) => events.with(-1, { ...events.at(-1), author: 'other' }),
    ['signals onlySaved', 'signals onlySent'],
  ],
])('%s is a difference', (_what, send, expected) => {
  expect(found(served(), served(send)).sort()).toEqual(expected);
});

test('a turn that failed is reported by its outcome, and not for what it never sent', () => {
  expect(
    found(
      served(),
      served(() => [], 'failed'),
    ),
  ).toEqual(['outcome ']);
});
