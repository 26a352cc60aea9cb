import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { esmFolderIn } from '../../scripts/measure/adk-js.ts';
import { copyAdkJs } from '../../scripts/mutants/scratch-copy.ts';
import { folderWith, parity, read, resultsIn } from '../support/command.ts';
import { PATIENTLY } from '../support/processes.ts';

const newIn = ({ findings }) => findings.filter(({ status }) => status === 'new');

const parcelDesk = (comparison) => ({
  'parity.yaml': 'agent: {py: py/desk, ts: desk.ts}\nrename: {quote_price: quotePrice}\nenv: {FEE: "4"}',
  'py/desk/agent.py': `
import os
import uuid
from google.adk.agents import LlmAgent

def quote_price(kilos: int):
    """Quotes."""
    return {"quote": str(uuid.uuid4()), "price": int(os.environ["FEE"]) * (3 if kilos >= 31 else 1)}

def shred():
    """Shreds."""
    return {"side": "py"}

counter = LlmAgent(name="counter", model="gemini-2.5-flash", description="Sells.", instruction="Sell.", tools=[quote_price])
root_agent = LlmAgent(name="desk", model="gemini-2.5-flash", instruction="Greet.", tools=[shred], sub_agents=[counter])
`,
  'desk.ts': `
import { FunctionTool, LlmAgent } from '@google/adk';
import { z } from 'zod';

const quotePrice = new FunctionTool({
  name: 'quotePrice', description: 'Quotes.', parameters: z.object({ kilos: z.int() }),
  execute: ({ kilos }) => ({ quote: crypto.randomUUID(), price: Number(process.env.FEE) * (kilos ${comparison} 31 ? 3 : 1) }),
});
const shred = new FunctionTool({ name: 'shred', description: 'Shreds.', execute: () => ({ side: 'js' }) });
const counter = new LlmAgent({ name: 'counter', model: 'gemini-2.5-flash', description: 'Sells.', instruction: 'Sell.', tools: [quotePrice] });
export const rootAgent = new LlmAgent({ name: 'desk', model: 'gemini-2.5-flash', instruction: 'Greet.', tools: [shred], subAgents: [counter] });
`,
});
const OWN = ['explore', '--suite', '.', '--seed', '1', '--scenarios', '10', '--skip-tool', 'shred'];

test('wrong logic in a tool that no case calls becomes a small case, which fails under run', {
  tags: 'slow',
}, async () => {
  const suite = folderWith(parcelDesk('>'));
  const { exitCode, stdout, stderr } = await parity([...OWN, '--json'], suite);
  const [finding, ...others] = newIn(JSON.parse(stdout));
  expect([exitCode, others]).toEqual([1, []]);
  expect(stderr).toMatch(/^Your tools really run/);
  const { queries, model } = parse(read(suite, `explored/cases/${finding.case}.yaml`));
  expect(queries).toHaveLength(1);
  expect(model.filter(({ call }) => call)).toEqual([{ call: 'quote_price', args: { kilos: 31 } }]);
  expect((await parity(['run', '--suite', 'explored'], suite)).exitCode).toBe(1);
  expect(newIn(resultsIn(join(suite, 'explored'))).map(({ id }) => id)).toEqual([finding.id]);
});

test('a faithful port passes, and nothing is written', async () => {
  const suite = folderWith(parcelDesk('>='));
  const { exitCode, stdout } = await parity(OWN, suite);
  expect(stdout).toContain('tool shred of desk');
  expect([exitCode, existsSync(join(suite, 'explored'))]).toEqual([0, false]);
});

test('Ctrl-C keeps what was found', { tags: 'slow' }, async () => {
  const suite = folderWith(parcelDesk('>'));
  const child = parity([...OWN, '--scenarios', '100000'], suite);
  await expect.poll(() => existsSync(join(suite, 'explored/cases/found')), PATIENTLY).toBe(true);
  child.kill('SIGINT');
  expect(await child).toMatchObject({ exitCode: 130, stdout: expect.stringContaining('1 new finding') });
  expect(readdirSync(join(suite, 'explored/cases/found'))).toHaveLength(1);
});

test.each([
  [['--skip-tool', 'shred'], /Give --suite/],
  [['--suite', 'nowhere'], /nowhere: there is no such folder/],
  [['--suite', 'py'], /nothing here names an agent/],
  [['--suite', '.', '--skip-tool', 'shredd'], /no agent has that tool.\n.*shred/],
  [['--reference', 'saved@here'], /Name a runtime/],
  [['--out', 'desk.ts/found'], /desk.ts: this is a file/],
])('explore %j is refused', async (flags, message) => {
  expect(await parity(['explore', ...flags], folderWith(parcelDesk('>')))).toMatchObject({
    exitCode: 2,
    stderr: expect.stringMatching(message),
  });
});

test('generated agents load on both runtimes, and every scenario is judged', async () => {
  const { stdout } = await parity(
    ['explore', '--seed', '1', '--scenarios', '20', '--no-shrink', '--json'],
    folderWith(),
  );
  const { judged, findings } = JSON.parse(stdout);
  expect(judged).toBe(20);
  expect(findings.map(({ id }) => id)).toContain('workflow-authorship');
});

test('a regression in adk-js is found, and shrunk to a case that only that copy fails', { tags: 'slow' }, async () => {
  const [copy, folder] = [copyAdkJs(folderWith()), folderWith()];
  const file = join(esmFolderIn(copy), 'agents', 'loop_agent.js');
  writeFileSync(
    file,
    readFileSync(file, 'utf8').replace('iteration < this.maxIterations', 'iteration <= this.maxIterations'),
  );
  const runtimes = ['--reference', 'js', '--candidate', `js@${copy}`];
  const { stdout } = await parity(['explore', '--seed', '1', '--scenarios', '50', '--json', ...runtimes], folder);
  const [finding] = newIn(JSON.parse(stdout));
  const twin = read(folder, `explored/agents/ts/${finding.case.slice('found/'.length).replaceAll('-', '_')}.ts`);
  expect(twin.match(/(?<=new )\w+/g)).toEqual(['LlmAgent', 'LoopAgent']);
  const run = ['run', '--suite', 'explored', '--filter', finding.case];
  expect((await parity([...run, ...runtimes], folder)).exitCode).toBe(1);
  expect((await parity(run, folder)).exitCode).toBe(0);
});
