import { expect, test } from 'vitest';
import { folderWith, parity, read, suiteWith, verdictsIn } from '../support/command.ts';
import { sessionFile } from '../support/sessions.ts';

const CHAT = 'agent: plain_chat\nqueries: [Hi]\nmodel: [Hello.]\n';
const run = (suite, ...flags) => parity(['run', '--repeats', '1', ...flags], suite);

test('a known difference exits 0, and 1 under --strict', async () => {
  const suite = suiteWith(['function_tools'], {
    'cases/list.yaml': 'agent: function_tools\nqueries: [Hi]\nmodel: [{call: list_items}, Done.]',
  });
  expect((await run(suite)).exitCode).toBe(0);
  expect(verdictsIn(suite)).toEqual({ list: 'known' });
  expect((await run(suite, '--strict')).exitCode).toBe(1);
});

test('two runtimes that agree on the wrong thing exit 1', async () => {
  const suite = suiteWith(['plain_chat'], { 'cases/chat.yaml': `${CHAT}expect: {finalText: Bye.}` });
  const { exitCode, stdout } = await run(suite);
  expect(exitCode).toBe(1);
  expect(stdout).toContain('The rule `finalText` of chat is broken');
  expect(stdout).toContain('Both sides break this rule');
});

test.each([
  ['agents/py/plain_chat/agent.py', 'import no_such_module', /agents\/py\/plain_chat\/agent\.py: .*no_such_module/],
  ['agents/ts/plain_chat.ts', 'export const nothing = 1;', /agents\/ts\/plain_chat\.ts: .*No @google\/adk BaseAgent/],
  ['agents/ts/plain_chat.ts', '\nconst = ;', /agents\/ts\/plain_chat\.ts:2: the agent does not compile/],
  ['cases/chat.yaml', 'agent: plain_chat\nqueries: hi', /cases\/chat\.yaml:2: "queries" must be a list/],
  ['cases/chat.yaml', 'agent: nobody\nqueries: [Hi]', /agents\/py\/nobody\/agent\.py: there is no such file/],
  [
    'cases/chat.yaml',
    'agent: plain_chat\nqueries: [Hi]',
    /cases\/chat\.yaml: both sides asked the model for more replies/,
  ],
])('%s holding %j is broken, and exits 2 with the file and the cause', async (file, content, message) => {
  const suite = suiteWith(['plain_chat'], { 'cases/chat.yaml': CHAT, [file]: content });
  const { exitCode, stderr } = await run(suite);
  expect(stderr).toMatch(message);
  expect(exitCode).toBe(2);
  expect(verdictsIn(suite)).toEqual({ chat: 'broken' });
  expect(read(suite, 'PARITY_REPORT.md')).toContain('1 case that could not be judged');
});

test('check exits 2 for an agent that does not load', async () => {
  const suite = suiteWith(['plain_chat'], {
    'cases/chat.yaml': CHAT,
    'agents/py/plain_chat/agent.py': 'raise ValueError("no key")',
  });
  expect(await parity(['check'], suite)).toMatchObject({
    exitCode: 2,
    stderr: expect.stringMatching(/agent\.py: .*no key/),
  });
});

test.each([
  [['run', '--filter', 'zebra'], /cases: --filter "zebra" selects no case/],
  [['run', '--repeats', '0'], /--repeats must be a whole number/],
  [['run', '--suite', 'nowhere'], /nowhere: this is not a suite/],
  [['run', '--candidate', 'go'], /"go" is not a runtime/],
  [['diff', 'a.json', 'b.json'], /a\.json: cannot be read/],
  [[], /Name a command/],
])('%j exits 2', async (args, message) => {
  expect(await parity(args, folderWith())).toMatchObject({ exitCode: 2, stderr: expect.stringMatching(message) });
});

test('diff exits 0 for known differences and 1 for new ones, with neither Python nor npm on PATH', async () => {
  const diff = (a, b, ...flags) =>
    parity(['diff', sessionFile(a, 'py'), sessionFile(b, 'js'), ...flags], folderWith(), { env: { PATH: '' } });
  const known = await diff('list-result', 'list-result', '--json');
  expect(known.exitCode).toBe(0);
  expect(JSON.parse(known.stdout).differences[0]).toMatchObject({
    dimension: 'tool-results',
    finding: 'list-result-key',
  });
  expect((await diff('list-result', 'two-calls')).exitCode).toBe(1);
});

test('diff refuses two sessions without events', async () => {
  const folder = folderWith({ 'a.json': '{"events": []}', 'b.json': '[]' });
  expect(await parity(['diff', '--exact', 'a.json', 'b.json'], folder)).toMatchObject({
    exitCode: 2,
    stderr: expect.stringMatching(/a\.json: .*nothing to compare/),
  });
});
