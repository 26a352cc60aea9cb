import { expect, test } from 'vitest';
import { evalSet, imported, says, turn } from '../support/eval-files.ts';

test('fields that a case cannot hold are named once, and empty ones not at all', () => {
  const pictured = {
    ...turn('Look', 'A cat.'),
    user_content: { parts: [{ text: 'Look', file_data: null }, { inline_data: { data: 'AA==' } }] },
    rubrics: [{ rubric_id: 'polite' }],
    invocation_id: 'e-1',
  };
  expect(imported(evalSet({ a: [pictured, pictured] })).warnings).toEqual([
    'These fields are dropped: rubrics, user_content.parts.inline_data.',
  ]);
});

test('turns whose times run backwards keep their order, with a warning', () => {
  const turns = [20, 10].map((time) => ({ ...turn(`At ${time}`, 'Yes.'), creation_timestamp: time }));
  const { cases, warnings } = imported(evalSet({ a: turns }));
  expect(cases[0].fields.queries).toEqual(['At 20', 'At 10']);
  expect(warnings).toEqual([expect.stringContaining('out of order: invocation 2 has an earlier time')]);
});

test('a session warns of its order and its dropped fields too', () => {
  const { warnings } = imported([
    { author: 'user', timestamp: 5, content: says('Go'), actions: { stateDelta: { mood: 'calm' } } },
    { author: 'shop', timestamp: 7, content: { parts: [{ functionResponse: { id: '1', name: 'order' } }] } },
    { author: 'shop', timestamp: 6, content: { role: 'model', parts: [{ functionCall: { id: '1', name: 'order' } }] } },
  ]);
  expect(warnings.join('\n')).toMatch(
    /event 3 has an earlier time than event 2.*\n.*"order" stands before its call.*\n.*dropped: the user's stateDelta/,
  );
});

test('an answer that ADK saved in place of the opening message is put after its call', () => {
  const answer = { id: '1', name: 'scan', response: { pages: 3 } };
  const { cases, warnings } = imported(evalSet({ a: [turn(answer, 'Scanned.', [{ id: '1', name: 'scan' }])] }));
  expect(cases[0].fields.queries).toEqual(['(no text)', [{ answer: 'scan', with: { pages: 3 } }]]);
  expect(warnings).toEqual([expect.stringContaining('out of order'), expect.stringContaining('Replace "(no text)"')]);
});

test('a turn without a final response gets a placeholder, with a warning', () => {
  const { cases, warnings } = imported([{ query: 'Go', expected_tool_use: [{ tool_name: 'order' }] }]);
  expect(cases[0].fields.model).toEqual([{ call: 'order', args: {} }, { text: '(no text)' }]);
  expect(warnings).toEqual([expect.stringContaining('Turn 1 has no final response')]);
});

test('a simulated conversation is skipped by name', () => {
  const simulated = { eval_id: 'haggle', conversation_scenario: { starting_prompt: 'Hi' } };
  const { cases, warnings } = imported([simulated, { eval_id: 'greet', conversation: [turn('Hi', 'Hello.')] }]);
  expect(cases.map(({ name }) => name)).toEqual(['greet']);
  expect(warnings).toEqual([expect.stringContaining('"haggle": Skipped, because a conversation_scenario')]);
});
