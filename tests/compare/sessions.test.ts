import { describe, expect, test } from 'vitest';
import { tokenOverlap } from '../../harness/compare/overlap.ts';
import { parseJson } from '../../harness/core/json-text.ts';
import { differences, dimensions, edited, partsOf, saved, structural, unexplained } from '../support/sessions.ts';

const calls = (session) => partsOf(session, 'functionCall');
const results = (session) => partsOf(session, 'functionResponse');
const after = (name, edit, mode = 'exact') => differences(saved(name), edited(saved(name), edit), mode);
const last = (session) => session.events.at(-1);

describe.each(['exact', 'loose'])('in %s mode', (mode) => {
  test.each([
    [
      'another argument name',
      'writes-state',
      (s) => Object.assign(calls(s)[0], { args: { thing: 'oats' } }),
      'tool-calls',
    ],
    [
      'a re-cased state key',
      'writes-state',
      (s) => Object.assign(s, { state: { lastOrder: s.state.last_order } }),
      'state',
    ],
    [
      'an empty value in a result',
      'writes-state',
      (s) => Object.assign(results(s)[0].response, { notes: [] }),
      'tool-results',
    ],
    ['a dropped widget', 'call-order', (s) => s.events[2].actions.renderUiWidgets.pop(), 'widgets'],
    ['swapped widgets', 'call-order', (s) => s.events[2].actions.renderUiWidgets.reverse(), 'widgets'],
    [
      'an artifact',
      'plain-chat',
      (s) => Object.assign(last(s).actions, { artifactDelta: { 'a.txt': 0 } }),
      'artifacts',
    ],
    ['an escalation', 'plain-chat', (s) => Object.assign(last(s).actions, { escalate: true }), 'signals'],
    ['an unknown action', 'plain-chat', (s) => Object.assign(last(s).actions, { handOff: 'x' }), 'other'],
    [
      'another kind of part',
      'plain-chat',
      (s) => last(s).content.parts.push({ fileData: { fileUri: 'a' } }),
      'content',
    ],
    ['a missing turn', 'plain-chat', (s) => s.events.splice(2), 'outcome'],
    ['a call that is not long-running', 'pause', (s) => Object.assign(last(s), { longRunningToolIds: [] }), 'signals'],
    [
      'results that answer the other call',
      'two-calls',
      (s) => results(s).map((each, index) => Object.assign(each, { id: calls(s)[1 - index].id })),
      'tool-results',
    ],
    ["a peer's own error", 'peer-fails', (s) => Object.assign(last(s), { errorMessage: 'Gone.' }), 'errors'],
    [
      "a tool's own hint",
      'pauses',
      (s) => Object.assign(calls(s)[1].args.toolConfirmation, { hint: 'Sure?' }),
      'confirmations',
    ],
  ])('%s is structural', (_what, name, edit, dimension) => {
    expect(dimensions(structural(after(name, edit, mode)))).toEqual([dimension]);
  });

  test.each([
    [
      'split text',
      'plain-chat',
      (s) => Object.assign(last(s).content, { parts: [{ text: 'At ' }, { text: 'five.' }] }),
    ],
    ['a stored thought', 'plain-chat', (s) => last(s).content.parts.unshift({ text: 'Hm.', thought: true })],
    ['an unknown field', 'plain-chat', (s) => Object.assign(last(s), { mood: 'calm' })],

    [
      "the framework's hint",
      'pauses',
      (s) => Object.assign(calls(s)[1].args.toolConfirmation, { hint: 'Please approve or reject the tool call.' }),
    ],
  ])('%s is cosmetic', (_what, name, edit) => {
    expect(after(name, edit, mode).map(({ severity }) => severity)).toEqual(['cosmetic']);
  });

  test('concurrent branches may finish in either order', () => {
    expect(after('parallel-agents', (s) => s.events.push(...s.events.splice(1, 1)), mode)).toEqual([]);
  });

  test('one extra event is one difference, however much it holds', () => {
    const extra = {
      author: 'pantry',
      content: { role: 'model', parts: [{ functionCall: { id: 'c9', name: 'count_item', args: {} } }] },
      actions: { stateDelta: { a: 1 } },
    };
    expect(after('writes-state', (s) => s.events.splice(1, 0, extra), mode)).toHaveLength(1);
  });
});

test.each([
  ['wording', 'plain-chat', (s) => Object.assign(last(s).content.parts[0], { text: 'Around five.' })],
  ['the order of calls', 'two-calls', (s) => [1, 2].map((index) => s.events[index].content.parts.reverse())],
  [
    'a value that the model wrote, and its copies',
    'writes-state',
    (s) => Object.assign(s, JSON.parse(JSON.stringify(s).replaceAll('"packs":3', '"packs":4'))),
  ],
  [
    'an answer that is copied to state',
    'parallel-agents',
    (s) => Object.assign(s, JSON.parse(JSON.stringify(s).replaceAll('Hills.', 'Low hills.'))),
  ],
  ['a remark before a call', 'writes-state', (s) => s.events[1].content.parts.unshift({ text: 'Let me look.' })],
])('%s counts in exact mode only', (_what, name, edit) => {
  expect(structural(after(name, edit, 'exact'))).not.toEqual([]);
  expect(structural(after(name, edit, 'loose'))).toEqual([]);
});

test('a value that the model did not write counts in loose mode, beside one that it did', () => {
  const edit = (s) => {
    calls(s)[1].args.packs = 4;
    results(s)[1].response.ordered = 9;
  };
  expect(structural(after('writes-state', edit, 'loose'))).toMatchObject([
    { dimension: 'tool-results', reference: 3, candidate: 9 },
  ]);
});

test('a node that runs before the branches it should wait for is out of order', () => {
  expect(structural(after('fan-out-fan-in', (s) => s.events.splice(1, 0, ...s.events.splice(4, 1))))).toContainEqual(
    expect.objectContaining({ kind: 'order' }),
  );
});

test.each(['__proto__', 'a/b~c', 'constructor'])('the state key %s is compared like any other', (key) => {
  const withValue = (value) => ({
    ...saved('plain-chat'),
    state: parseJson(`{${JSON.stringify(key)}: {"n": ${value}}}`),
  });
  expect(differences(withValue(1), withValue(2))).toMatchObject([{ subject: key, reference: 1, candidate: 2 }]);
  expect(differences(withValue(1), withValue(1))).toEqual([]);
});

test.each([
  ['to-sub-agent', ['transfer-signature']],
  ['list-result', ['list-result-key']],
  ['pauses', ['confirmation-pause']],
  ['fan-out-fan-in', ['workflow-authorship']],
  ['agent-nodes', ['agent-node-input']],
  ['self-loop', ['node-run-numbers', 'workflow-authorship']],
  ['pause', ['workflow-authorship', 'workflow-pause-events']],
  ['call-order', ['missing-widgets']],
  ['two-calls', []],
])('%s shows the same findings in either direction', (name, expected) => {
  for (const [first, second] of [
    ['py', 'js'],
    ['js', 'py'],
  ]) {
    const found = structural(differences(saved(name, first), saved(name, second)));
    expect([...new Set(found.map(({ finding }) => finding))].sort()).toEqual(expected);
  }
});

test('a known pattern between two sessions of one runtime is new', () => {
  const found = after('list-result', (s) => Object.assign(results(s)[0], { response: { results: ['rice', 'oats'] } }));
  expect(unexplained(found)).toHaveLength(2);
});

test("a cache's fingerprint is an id, and what it covers is compared", () => {
  const cached = (cacheMetadata) => edited(saved('plain-chat'), (s) => Object.assign(last(s), { cacheMetadata }));
  const first = cached({ fingerprint: 'a', contentsCount: 1 });
  expect(differences(first, cached({ fingerprint: 'b', contentsCount: 1 }))).toEqual([]);
  expect(differences(first, cached({ fingerprint: 'b', contentsCount: 2 }))).toHaveLength(1);
});

test('token overlap works in scripts without spaces', () => {
  expect(tokenOverlap('The shop is open', 'the shop is shut')).toBe(0.75);
  expect(tokenOverlap('今日は晴れです', '今日は雨です')).toBe(0.75);
  expect(tokenOverlap('да', 'нет')).toBe(0);
});

test("an error id in a user's own data is compared like any text", () => {
  const failing = (id) =>
    edited(saved('plain-chat'), ({ state }) => Object.assign(state, { last: `No (error_id: ${id})` }));
  expect(dimensions(structural(differences(failing('17'), failing('42'))))).toEqual(['state']);
});
