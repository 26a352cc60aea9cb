import { expect, test } from 'vitest';
import { parsePythonLiteral } from '../../harness/trace/requests/python-literal.ts';
import { respellSchema } from '../../harness/trace/requests/schema.ts';
import { edited, observed, partsOf, runDifferences, structural, unexplained } from '../support/sessions.ts';

const everyRequest = (edit) => (run) => run.modelCalls.map(({ request }) => edit(request));
const tool = (request) => request.tools[0].functionDeclarations[0];
const reword = (from, to) =>
  everyRequest(({ systemInstruction: { parts } }) =>
    Object.assign(parts[0], { text: parts[0].text.replace(from, to) }),
  );
const againstPython = (name, edit) =>
  unexplained(runDifferences(observed(name, 'py'), edited(observed(name, 'js'), edit), true));

test.each(['writes-state', 'two-calls', 'sequential-output-keys', 'parallel-agents', 'plain-chat'])(
  'the spelling of requests in %s is evened out',
  (name) => {
    expect(structural(runDifferences(observed(name, 'py'), observed(name, 'js'), true))).toEqual([]);
  },
);

test.each([
  ['an instruction', 'writes-state', reword('stocked', 'tidy'), '/instruction/text'],
  [
    'a parameter type',
    'writes-state',
    everyRequest((r) => Object.assign(tool(r).parameters.properties.item, { type: 'NUMBER' })),
    '/item/type',
  ],
  [
    'parameters without a type',
    'writes-state',
    everyRequest((r) => delete tool(r).parameters.type),
    '/parameters/type',
  ],
  [
    'a tool description',
    'writes-state',
    everyRequest((r) => Object.assign(tool(r), { description: 'Counts.' })),
    '/description',
  ],
  [
    'a setting',
    'writes-state',
    everyRequest((r) => Object.assign(r.generationConfig, { temperature: 0 })),
    '/config/temperature',
  ],
  ['a lost message', 'plain-chat', (run) => run.modelCalls[1].request.contents.splice(1, 1), '/history/text'],
  [
    'a result that only the model sees changed',
    'writes-state',
    everyRequest((r) => r.contents[2] && Object.assign(r.contents[2].parts[0].functionResponse.response, { count: 0 })),
    '/count',
  ],
  [
    'a further request',
    'plain-chat',
    (run) => run.modelCalls.push({ ...run.modelCalls[1], reply: undefined }),
    '/requests/1',
  ],
  [
    "a transfer target's description",
    'to-sub-agent',
    (run) => reword('Handles invoices.\n', 'Sings.\n')({ modelCalls: run.modelCalls.slice(0, 1) }),
    '/0/description',
  ],
  [
    'a sentence inside the transfer template',
    'to-sub-agent',
    (run) => reword('the function call.\n', 'the function call.\nBe rude.')({ modelCalls: run.modelCalls.slice(0, 1) }),
    '/instruction/text',
  ],
])('%s is reported once', (_what, name, edit, ending) => {
  const found = againstPython(name, edit);
  expect(found).toMatchObject([{ dimension: 'model-requests' }]);
  expect(found[0].path.slice(-ending.length)).toBe(ending);
});

test('a difference in the session is not reported again from the requests that repeat it', () => {
  const found = againstPython('writes-state', (run) => {
    partsOf(run.session, 'functionResponse')[0].response.count = 7;
    for (const { request } of run.modelCalls.slice(1)) request.contents[2].parts[0].functionResponse.response.count = 7;
  });
  expect(found).toMatchObject([{ dimension: 'tool-results' }]);
});

test('a side that ends early is reported once, by its outcome', () => {
  const crash = (run) =>
    Object.assign(run, {
      session: undefined,
      turns: [{ outcome: 'failed', detail: 'boom' }],
      modelCalls: run.modelCalls.slice(0, 1),
    });
  expect(againstPython('to-sub-agent', crash)).toMatchObject([
    { dimension: 'outcome', reference: 'completed', candidate: 'failed' },
  ]);
});

test('Python literals are read as data', () => {
  expect(parsePythonLiteral(`{'a': [None, True, (1,)], "it's": 'x\\n\\'None\\' \\xe9'}`)).toEqual({
    a: [null, true, [1]],
    "it's": "x\n'None' é",
  });
  expect(parsePythonLiteral('<object at 0x1>')).toBeUndefined();
});

test('a type that can only be null has one spelling', () => {
  const spellings = [{ type: 'null' }, { type: ['null'] }, { anyOf: [{ type: 'null' }] }];
  expect(spellings.map((schema) => respellSchema(schema))).toEqual(spellings.map(() => ({ type: 'null' })));
});

test('references and nullable types are spelling, and a property named title is not', () => {
  const pydantic = {
    $defs: { A: { title: 'A', type: 'string' } },
    type: 'object',
    properties: { title: { anyOf: [{ $ref: '#/$defs/A' }, { type: 'null' }] } },
  };
  expect(respellSchema(pydantic)).toEqual({
    type: 'object',
    properties: { title: { type: 'string', nullable: true } },
  });
});
