import { afterAll, expect, test } from 'vitest';
import { openHarness } from '../../harness/library/index.ts';
import { failuresOf } from '../support/agents.ts';
import { folderWith, parity, write } from '../support/command.ts';

const PYTHON = `import uuid
from google.adk.agents import LlmAgent
from google.adk.tools import FunctionTool, ToolContext

def hold_item(item_no: int, tool_context: ToolContext):
    """Holds an item."""
    tool_context.state["held_item"] = item_no
    return {"ticket": str(uuid.uuid4())}

def drop_item(ticket: str):
    """Drops what hold_item held."""
    return {"dropped": ticket}

store_room = LlmAgent(name="store_room", model="gemini-2.5-flash", instruction="Use hold_item for {shop_name}.",
    tools=[hold_item, FunctionTool(drop_item, require_confirmation=True)])
root_agent = LlmAgent(name="desk", model="gemini-2.5-flash", sub_agents=[store_room])
`;

const PORT = `import { FunctionTool, LlmAgent } from '@google/adk';
import { z } from 'zod';
const holdItem = new FunctionTool({ name: 'holdItem', description: 'Holds an item.', parameters: z.object({ itemNo: z.int() }),
  execute: ({ itemNo }, context) => { context.state.set('heldItem', itemNo); return { ticket: crypto.randomUUID() }; } });
const dropItem = new FunctionTool({ name: 'dropItem', description: 'Drops what holdItem held.', parameters: z.object({ ticket: z.string() }),
  requireConfirmation: true, execute: ({ ticket }) => ({ dropped: ticket }) });
const storeRoom = new LlmAgent({ name: 'storeRoom', model: 'gemini-2.5-flash', instruction: 'Use holdItem for {shopName}.', tools: [holdItem, dropItem] });
export const rootAgent = new LlmAgent({ name: 'desk', model: 'gemini-2.5-flash', subAgents: [storeRoom] });
`;

const RENAME =
  'rename: {hold_item: holdItem, drop_item: dropItem, item_no: itemNo, held_item: heldItem, store_room: storeRoom, shop_name: shopName';

const CASE = {
  via: 'server',
  state: { shop_name: 'Spoke' },
  queries: ['Hold 4, then drop it', { approve: 'drop_item' }],
  model: [
    { transfer: 'store_room' },
    { call: 'hold_item', args: { item_no: 4 }, when: 'Use hold_item' },
    { call: 'drop_item', args: { ticket: { $from: 'hold_item.ticket' } } },
    'Dropped.',
  ],
  expect: { transfers: ['store_room'], confirmations: ['drop_item'], state: { held_item: 4 } },
};

const FILES = {
  'parity.yaml': `agent: shop\n${RENAME}}`,
  'agents/py/shop/agent.py': PYTHON,
  'agents/ts/shop.ts': PORT,
  'cases/hold.json': JSON.stringify(CASE),
};
const suite = folderWith(FILES);
const harness = await openHarness({ suite, repeats: 1 });
afterAll(() => harness.close());

test("one script in the reference's names plays to a port that renamed its tools, arguments, agents and keys", async () => {
  const result = await harness.run('hold');
  expect(failuresOf(result)).toEqual([]);
  expect(result.verdict).toBe('known');
});

test.each([
  ["set('heldItem', itemNo)", "set('heldItem', itemNo + 1)", 'held_item'],
  ["set('heldItem'", "set('helditem'", '/state/held'],
  ['Use holdItem for', 'Use holdItem, never dropItem, for', 'instruction'],
  ['dropped: ticket', 'dropped: crypto.randomUUID()', 'drop_item/dropped'],
])('%s changed to %s is still found', async (from, to, place) => {
  write(suite, { 'agents/ts/wrong.ts': PORT.replace(from, to) });
  const result = await harness.run({ ...CASE, agent: { py: 'agents/py/shop', ts: 'agents/ts/wrong.ts' } });
  expect(failuresOf(result)[0].path).toContain(place);
});

test('$from names what no result holds', async () => {
  const model = CASE.model.with(2, { call: 'drop_item', args: { ticket: { $from: 'hold_item.tikcet' } } });
  expect((await harness.run({ ...CASE, model })).problem.cause).toContain('no result holds "hold_item.tikcet"');
});

test('check compares under the new names, and a whole run warns of each setting that it did not use', async () => {
  const settings = `agent: shop\n${RENAME}, gone: away}\nvolatile: [ticket, serial]\nservices: {API: []}\naccept: {tool-exception: Fine.}`;
  const folder = folderWith({ ...FILES, 'parity.yaml': settings });
  expect(await parity(['check'], folder)).toMatchObject({ exitCode: 0 });
  const { stdout, exitCode } = await parity(['run', '--repeats', '1'], folder);
  expect([...stdout.matchAll(/The setting "(.*)" is unused/g)].map(([, setting]) => setting)).toEqual([
    'rename: gone',
    'volatile: serial',
    'services: API',
    'accept: tool-exception',
  ]);
  expect(exitCode).toBe(0);
});
