import { expect, test } from 'vitest';
import { evalSet, imported, says, turn } from '../support/eval-files.ts';

const ARGS = { item_name: 'crème', packCount: 2 };
const TURNS = [turn('Order crème', 'Ordered.', [{ name: 'order', args: ARGS }]), turn('Thanks', 'Welcome.')];
const CURRENT = { eval_cases: [{ eval_id: 'a', conversation: TURNS, session_input: { state: { shop_id: 7 } } }] };
const OLD_TURNS = [
  { query: 'Order crème', expected_tool_use: [{ tool_name: 'order', tool_input: ARGS }], reference: 'Ordered.' },
  { query: 'Thanks', reference: 'Welcome.' },
];
const FIELDS = {
  queries: ['Order crème', 'Thanks'],
  model: [
    { call: 'order', args: ARGS, turn: 1 },
    { text: 'Ordered.', turn: 1 },
    { text: 'Welcome.', turn: 2 },
  ],
};
const TEXT = JSON.stringify(CURRENT, null, 2);
const utf16 = () => Buffer.from(`\uFEFF${TEXT}`, 'utf16le');

test.each(
  Object.entries({
    'the current form': CURRENT,
    'camel case': TEXT.replaceAll(/(eval|user|final|intermediate|tool|session)_(.)/g, (_, a, b) => a + b.toUpperCase()),
    'the old list of conversations': [{ name: 'a', data: OLD_TURNS, initial_session: { state: { shop_id: 7 } } }],
    'a BOM and CRLF': `\uFEFF${TEXT.replaceAll('\n', '\r\n')}`,
    'UTF-16LE': utf16(),
    'UTF-16BE': utf16().swap16(),
  }),
)("%s gives the case, with the user's own keys as they were spelt", (_, content) => {
  expect(imported(content)).toEqual({
    cases: [{ name: 'a', fields: { ...FIELDS, state: { shop_id: 7 } } }],
    warnings: [],
  });
});

test('the old list of turns is one conversation', () => {
  expect(imported(OLD_TURNS).cases).toEqual([{ name: 'mine.test.json', fields: FIELDS }]);
});

test("recorded events give the model's replies, but not the tools' results", () => {
  const invocation_events = [
    { author: 'shop', content: { role: 'model', parts: [{ function_call: { id: '1', name: 'order', args: ARGS } }] } },
    { author: 'shop', content: { parts: [{ function_response: { id: '1', name: 'order', response: {} } }] } },
  ];
  const { cases } = imported(evalSet({ a: [{ ...turn('Go', 'Done.'), intermediate_data: { invocation_events } }] }));
  expect(cases[0].fields.model).toEqual([{ call: 'order', args: ARGS }, { text: 'Done.' }]);
});

test('what an agent says before it transfers goes into the same reply', () => {
  const intermediate_data = {
    tool_uses: [{ name: 'transfer_to_agent', args: { agent_name: 'billing' } }],
    intermediate_responses: [['desk', says('One moment.').parts]],
  };
  const { cases } = imported(evalSet({ a: [{ ...turn('Pay', 'Paid.'), intermediate_data }] }));
  expect(cases[0].fields.model).toEqual([{ text: 'One moment.', transfer: 'billing' }, { text: 'Paid.' }]);
});

test.each([
  ['an empty file', '', /:1: the file is empty.\nGive a saved session/],
  ['cut JSON', TEXT.slice(0, 60), /:\d+: this is not valid JSON.*\nCorrect the JSON/],
  ['other JSON', { criteria: {} }, /:1: this is not a session.*\n.*"eval_cases"/],
  ['no conversations', evalSet({}), /: there is no conversation with a turn in it.\nAdd a/],
  ['a missing query', [{ query: 'Hi' }, { reference: 'Hi.' }], /:5: "\[1\].query" is missing.\nWrite it as/],
  [
    'text for a message',
    evalSet({ a: [{ user_content: 'Hi' }] }),
    /:8: "eval_cases\[0\].conversation\[0\].user_content" must be a map, but is the text "Hi".\nWrite it as/,
  ],
  ['a nameless call', evalSet({ a: [turn('Hi', 'Hi.', [{ name: '' }])] }), /:\d+: ".*name" is empty.\nWrite it as/],
])('%s is refused with the file, the cause and the fix', (_, content, message) => {
  expect(() => imported(content)).toThrow(new RegExp(`mine.test.json${message.source}`));
});
