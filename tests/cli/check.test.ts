import { expect, test } from 'vitest';
import { folderWith, parity, ROOT, read } from '../support/command.ts';

const PY = `from typing import Literal
from google.adk.agents import LlmAgent, SequentialAgent
from google.adk.tools import FunctionTool, ToolContext, google_search

def refund(cents: int, way: Literal["card", "cash"], tool_context: ToolContext, note: str | None = None) -> dict:
    """Pays money
    back.

    Args:
        cents (int): The amount.
        way: How to pay.
    """
    return {}

till = LlmAgent(
    name="till",
    description="""Handles
    money.""",
    instruction="""
        Count twice.
        Pay once.
    """,
    tools=[FunctionTool(refund, require_confirmation=True)],
)
draft = LlmAgent(name="draft", static_instruction="Be exact.", instruction="Draft.", output_key="text")
proof = LlmAgent(name="proof", tools=[google_search])
letters = SequentialAgent(name="letters", sub_agents=[draft, proof])
root_agent = LlmAgent(name="desk", model="gemini-2.5-flash", sub_agents=[till, letters])
`;

const TS = `import { FunctionTool, GOOGLE_SEARCH, LlmAgent, ParallelAgent, SequentialAgent } from '@google/adk';
import { z } from 'zod';

const refund = new FunctionTool({
  name: 'refund',
  description: 'Pays money back.',
  parameters: z.object({
    cents: z.int().describe('The amount.'),
    way: z.enum(['card', 'cash']).describe('How to pay.'),
    note: z.string().optional(),
  }),
  requireConfirmation: true,
  execute: () => ({}),
});
const till = new LlmAgent({
  name: 'till',
  model: 'gemini-2.5-flash',
  description: 'Handles money.',
  instruction: 'Count twice.\\nPay once.',
  tools: [refund],
  afterModelCallback: () => undefined,
});
const draft = new LlmAgent({ name: 'draft', instruction: 'Be exact. Draft.', outputKey: 'text' });
const proof = new LlmAgent({ name: 'proof', tools: [GOOGLE_SEARCH] });
const letters = new SequentialAgent({ name: 'letters', subAgents: [draft, proof] });
export const rootAgent = new LlmAgent({ name: 'desk', model: 'gemini-2.5-flash', subAgents: [letters, till] });
`;

const REFUND = '/till/tools/refund';
const FAULTS = [
  ['type', 'z.int()', 'z.string()', `${REFUND}/parameters/properties/cents/type`],
  ['choices', "'cash'", "'cheque'", `${REFUND}/parameters/properties/way/enum/1`],
  ['optional-type', 'z.string().optional()', 'z.boolean().optional()', `${REFUND}/parameters/properties/note/type`],
  ['argument-words', 'The amount.', 'The fee.', `${REFUND}/parameters/properties/cents/description`],
  ['tool-words', 'money back', 'money in', REFUND],
  ['gate', 'requireConfirmation: true,', '', `${REFUND}/gated`],
  ['model', "flash',\n", "pro',\n", '/till/model'],
  ['description', 'Handles money', 'Hides money', '/till/description'],
  ['prompt', 'Pay once', 'Pay twice', '/till/instruction'],
  ['static-prompt', 'Be exact. ', '', '/draft/instruction'],
  ['output-key', "'text'", "'body'", '/draft/outputKey'],
  ['output-schema', "outputKey: 'text'", '$&, outputSchema: z.object({ a: z.int() })', '/draft/hasOutputSchema'],
  ['history', "name: 'proof'", "$&, includeContents: 'none'", '/proof/includeContents'],
  ['transfers', "name: 'till'", '$&, disallowTransferToPeers: true', '/till/disallowTransferToPeers'],
  ['built-in-tool', '[GOOGLE_SEARCH]', '[]', '/proof/tools/google_search'],
  ['order', '[draft, proof]', '[proof, draft]', '/letters/children/0'],
  ['kind', 'new SequentialAgent', 'new ParallelAgent', '/letters/kind'],
];

const port = (name, source, py = 'desk') => ({
  [`agents/ts/${name}.ts`]: source,
  [`cases/${name}.yaml`]: `agent: {py: agents/py/${py}, ts: agents/ts/${name}.ts}\nqueries: [Hi]\nmodel: [Hello.]`,
});

const ungated = read(ROOT, 'agents/ts/gated_tool_node.ts').replace('requireConfirmation: true,', '');
const QUOTING = read(ROOT, 'agents/ts/agent_node_settings.ts');
const NODE_TOOLS = read(ROOT, 'agents/ts/node_tool_kinds.ts');
const suite = folderWith(
  Object.assign(
    { 'agents/py/desk/agent.py': PY, 'agents/py/node/agent.py': read(ROOT, 'agents/py/gated_tool_node/agent.py') },
    port('faithful', TS),
    port('node-gate', ungated, 'node'),
    {
      'agents/py/post/agent.py': read(ROOT, 'agents/py/agent_node_settings/agent.py'),
      'agents/py/clocks/agent.py': read(ROOT, 'agents/py/node_tool_kinds/agent.py'),
    },
    port('quoting', QUOTING, 'post'),
    port('not-quoting', QUOTING.replaceAll(/<Parcel[^>]+>/g, '3'), 'post'),
    port('undescribed', NODE_TOOLS, 'clocks'),
    port('described', NODE_TOOLS.replace("name: 'engrave',", "$& description: 'Engraves.',"), 'clocks'),
    ...FAULTS.map(([name, from, to]) => port(name, TS.replace(from, to))),
  ),
);
const checked = await parity(['check'], suite);

const placesIn = (name) =>
  (checked.stdout.split(`/${name}.ts are not twins:\n`)[1]?.match(/^(?: {2}.*\n)+/)?.[0] ?? '').match(
    /(?<=^ {2})[^:]+/gm,
  );

test.each([[[]], [['--reference', 'js', '--candidate', 'py']]])(
  'an idiomatic port is a twin, with %j',
  async (flags) => {
    expect(await parity(['check', '--filter', 'faithful', ...flags], suite)).toMatchObject({
      exitCode: 0,
      stdout: expect.stringContaining('1 of 1 compared pairs are twins'),
    });
  },
);

test.each(FAULTS)('a fault that no case visits is reported: %s', (name, _from, _to, place) => {
  expect(checked.exitCode).toBe(1);
  expect(placesIn(name)).toContain(place);
});

test('a workflow node that has lost its gate is reported', () => {
  expect(placesIn('node-gate')).toEqual(['/open_gate/gated']);
});

test("a function stands for a template that quotes a node's output, and for no other", () => {
  expect(placesIn('quoting')).toBeNull();
  expect(placesIn('not-quoting')).toEqual(['/clerk/instruction']);
});

test('a node tool that neither side describes is a twin, and one that only one side describes is not', () => {
  expect(placesIn('undescribed')).toBeNull();
  expect(placesIn('described')).toContain('/workshop/tools/engrave');
});
