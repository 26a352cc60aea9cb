import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, parity, ROOT, resultsIn, suiteWith, verdictsIn } from '../support/command.ts';

const [PYTHON] = readdirSync(join(ROOT, '.runtimes/py-pinned/lib'));
const EXISTING = {
  [`my project/.venv/lib/${PYTHON}/site-packages/rates.py`]: 'RATE = 2',
  'my project/shared.py': 'OFFSET = 1',
  'my project/shop/__init__.py': 'from . import agent',
  'my project/shop/prices.json': '[3, 4]',
  'my project/shop/helper.py':
    'import json, pathlib\nPRICES = json.loads((pathlib.Path(__file__).parent / "prices.json").read_text())',
  'my project/shop/agent.py': `import os, rates, shared
from google.adk import Agent
from .helper import PRICES
def prices(currency: str | None = None):
    """Lists prices."""
    return [price * rates.RATE + shared.OFFSET for price in PRICES] + [os.environ["SHOP_NAME"]]
root_agent = Agent(name="shop", model="gemini-2.0-flash", instruction="Sell.", tools=[prices])`,
  'port/node_modules/rates/index.js': 'exports.RATE = require("node:path").sep.length + 1;',
  'port/lib/prices.json': '[3, 4]',
  'port/lib/helper.ts':
    "import { readFileSync } from 'node:fs';\nexport const PRICES = JSON.parse(readFileSync(new URL('prices.json', import.meta.url), 'utf8'));",
  'port/shop.ts': `import { FunctionTool, LlmAgent } from '@google/adk';
import { RATE } from 'rates';
import { z } from 'zod';
import { PRICES } from './lib/helper.js';
const execute = () => [...PRICES.map((price) => price * RATE + 1), process.env.SHOP_NAME];
const prices = new FunctionTool({ name: 'prices', description: 'Lists prices.', parameters: z.object({ currency: z.string().optional() }), execute });
export const rootAgent = new LlmAgent({ name: 'shop', model: 'gemini-2.0-flash', instruction: 'Sell.', tools: [prices] });`,
  'cases/shop.yaml': `agent: {py: my project/shop, ts: port/shop.ts}
via: [run, server, a2a]
env: [SHOP_NAME]
queries: [Prices?]
model: [{call: prices}, Seven and nine.]
expect: {results: [{response: {$contains: [7, 9, corner]}}]}`,
};

test('an existing agent runs unmodified with its helpers, data, packages and variables, and a faithful port passes', async () => {
  const suite = folderWith(EXISTING);
  const listing = () => readdirSync(join(suite, 'my project'), { recursive: true });
  const before = listing();
  const { exitCode, stdout, stderr } = await parity(['run', '--repeats', '1'], suite, { env: { SHOP_NAME: 'corner' } });
  expect(exitCode, stdout + stderr).toBe(0);
  expect(verdictsIn(suite)).toEqual({ 'shop@run': 'known', 'shop@server': 'known', 'shop@a2a': 'known' });
  expect(listing()).toEqual(before);
});

test.each([
  [
    { 'cases/a.yaml': 'agent: plain_chat\nenv: [NOT_SET_ANYWHERE]\nqueries: [Hi]' },
    /a\.yaml: the variable NOT_SET_ANYWHERE is not set/,
  ],
  [
    { 'cases/a.yaml': 'agent: plain_chat\nenv: [GOOGLE_API_KEY]\nqueries: [Hi]' },
    /a\.yaml: GOOGLE_API_KEY cannot be passed on/,
  ],
  [
    { 'agents/py/plain_chat/models.py': '# LiteLlm(\nmodel = LiteLlm("x")' },
    /models\.py:2: the agent uses LiteLlm, which would bypass the gateway/,
  ],
  [
    { 'agents/ts/plain_chat.ts': "export const options = { model: 'claude-x' };" },
    /plain_chat\.ts:1: the agent uses claude-x/,
  ],
])('%j is refused', async (files, message) => {
  const suite = suiteWith(['plain_chat'], { 'cases/a.yaml': 'agent: plain_chat\nqueries: [Hi]', ...files });
  expect(await parity(['run'], suite)).toMatchObject({ exitCode: 2, stderr: expect.stringMatching(message) });
});

test('two versions of adk-python need only the Python half, and show that an unknown tool no longer raises', {
  tags: 'slow',
}, async () => {
  const suite = folderWith({
    'cases/unknown.yaml': `agent: {py: ${ROOT}/agents/py/function_tools}\nqueries: [Hi]\nmodel: [{call: sweep}, No broom.]`,
  });
  const { exitCode } = await parity(
    ['run', '--repeats', '1', '--reference', 'py@2.7.1', '--candidate', `py@${ROOT}/.runtimes/py-pinned`],
    suite,
  );
  expect(exitCode).toBe(1);
  expect(resultsIn(suite)).toMatchObject({ reference: { version: '2.7.1' }, candidate: { version: '2.17.1' } });
  expect(resultsIn(suite).cases[0].differences[0]).toMatchObject({
    dimension: 'outcome',
    reference: 'failed',
    candidate: 'completed',
  });
});

test('adk-js 1.6.0 runs against a project folder', async () => {
  const out = folderWith();
  await parity(
    [
      'run',
      '--repeats',
      '2',
      '--filter',
      'core/plain-chat',
      '--reference',
      'js@1.6.0',
      '--candidate',
      `js@${ROOT}/.runtimes/js-pinned`,
    ],
    out,
  );
  expect(resultsIn(out)).toMatchObject({ reference: { version: '1.6.0' }, cases: [{ verdict: 'match' }] });
});
