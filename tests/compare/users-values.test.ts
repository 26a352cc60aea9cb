// What a user wrote counts, also where it looks like something that the frameworks write.

import { describe, expect, test } from 'vitest';
import { diffSessions } from '../../harness/verdict/diff-sessions.ts';
import { changing, events, inRequests } from '../support/faults.ts';
import { judged, newPaths, recorded } from '../support/recorded.ts';
import { differences, edited, saved, structural } from '../support/sessions.ts';

const spoilt = (id, spoil) => {
  const { py, js } = recorded(id);
  return newPaths(judged(id, { py, js: spoil(js) }, { expect: {} }));
};
const lastEvent = (change) => changing((run) => change(events(run).at(-1)));
const sentCall = (run) =>
  run.modelCalls[1].request.contents.flatMap(({ parts }) => parts).find((part) => part.functionCall).functionCall;

test.each([
  [
    'a finish reason',
    'core/plain-chat',
    lastEvent((event) => Object.assign(event, { finishReason: 'MAX_TOKENS' })),
    /finishReason/,
  ],
  ['a role', 'core/plain-chat', lastEvent(({ content }) => Object.assign(content, { role: 'user' })), /@role$/],
  [
    "an event's own metadata",
    'core/plain-chat',
    lastEvent((event) => Object.assign(event, { customMetadata: { a: 1 } })),
    /customMetadata/,
  ],
  [
    'a write to _time',
    'core/plain-chat',
    changing((run) => {
      for (const state of [events(run).at(-1).actions.stateDelta, run.session.state]) state._time = '2020-01-01T00:00';
    }),
    /state\/_time$/,
  ],
  ['a named model', 'core/plain-chat', inRequests('gemini-2.5-flash', 'gemini-2.5-pro'), /\/model$/],
  [
    'a call id sent to the model',
    'tools/writes-state',
    changing((run) => Object.assign(sentCall(run), { id: 'a1' })),
    /@id$/,
  ],
  [
    "an artifact's content",
    'patterns/result-kept-in-artifact',
    changing((run) => Object.assign(run.artifacts[0].content, { data: 'x' })),
    /@content\/data$/,
  ],
  [
    "an artifact's metadata",
    'patterns/result-kept-in-artifact',
    changing((run) => Object.assign(run.artifacts[0].content, { metadata: { a: 1 } })),
    /@content\/metadata\/a$/,
  ],
  [
    "a peer's context",
    'task-states/peer-completes',
    changing((run) => Object.assign(run.peerCalls[0].message, { contextId: 'c' })),
    /@context$/,
  ],
])('%s counts', (_what, id, spoil, path) => {
  expect(spoilt(id, spoil)).toEqual([expect.stringMatching(path)]);
});

test("the web UI's notes in a session are not compared, but the key beside them is", () => {
  const noted = edited(saved('plain-chat'), ({ state }) =>
    Object.assign(state, { __session_metadata__: { a: 1 }, a: 1 }),
  );
  expect(differences(saved('plain-chat'), noted).map(({ path }) => path)).toEqual(['/state/a']);
});

describe('in a loose diff, a value in a result', () => {
  const sessionWith = (args, response) => ({
    events: [
      { author: 'user', content: { role: 'user', parts: [{ text: 'Go' }] } },
      { author: 'a', content: { role: 'model', parts: [{ functionCall: { id: 'c', name: 'f', args } }] } },
      { author: 'a', content: { role: 'user', parts: [{ functionResponse: { id: 'c', name: 'f', response } }] } },
    ],
  });

  test.each([
    ['passes as a copy of text', 'Oslo', 'Rome', (value) => ({ note: `Off to ${value}.` }), 0],
    ['passes as a copy under the same key', true, false, (value) => ({ wish: value }), 0],
    ['counts as a flag under another key', true, false, (value) => ({ paid: value }), 1],
    ['counts as a small number under another key', 1, 2, (value) => ({ floor: value }), 1],
    ['counts as a small number inside text', 1, 2, (value) => ({ note: `Gate ${value}` }), 1],
  ])('%s', (_name, ours, theirs, resultOf, count) => {
    const [a, b] = [ours, theirs].map((wish) => sessionWith({ wish }, resultOf(wish)));
    const outcome = diffSessions({ reference: a, candidate: b }, 'loose', []);
    expect([structural(outcome.differences).length, outcome.letPass]).toEqual([count, 2 - count]);
  });
});
