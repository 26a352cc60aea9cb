import { z } from 'zod';
import { STORES, SURFACES, TASK_STATES } from '../core/case.ts';
import { referencesIn } from '../core/references.ts';
import { isTextInExpect } from './expect-items.ts';
import { expectSchema } from './expect-schema.ts';
import { querySchema } from './query-schema.ts';
import { dataMap, nonEmptyText, strictMap } from './schema-parts.ts';
import { isTextInSettings, SETTING_EXAMPLES, SETTING_FIELDS } from './settings-schema.ts';
import type { KeyPath } from './yaml-file.ts';

const args = dataMap
  .refine(
    (value) => referencesIn(value).every((each) => typeof each === 'string' && each !== ''),
    'must give $from a tool and a key, as in {$from: book_repair.booking_id}',
  )
  .optional()
  .describe("The call's arguments. {$from: TOOL.KEY} stands for a value of that tool's latest result.");

const content = {
  text: z.string().optional(),
  call: nonEmptyText.optional(),
  args,
  calls: z
    .array(strictMap({ call: nonEmptyText, args }))
    .min(1)
    .optional(),
  transfer: nonEmptyText.optional(),
  parts: z.array(dataMap).optional().describe('Raw Gemini parts.'),
  signature: nonEmptyText.optional().describe('The thought signature of the last part.'),
  candidate: dataMap.optional().describe('Further fields of the Gemini candidate.'),
};
const CONTENT_KEYS = ['text', 'call', 'calls', 'transfer', 'parts', 'candidate', 'chunks'] as const;

const reply = strictMap({
  ...content,
  chunks: z
    .array(z.union([z.string(), strictMap(content)], 'must be text or a map'))
    .min(1)
    .optional()
    .describe('Pieces to stream.'),
  http: z.int().min(200).max(599).optional().describe('Answer with this HTTP status. 200 sends no candidates.'),
  delay: z.number().min(0).optional().describe('Seconds to wait before answering.'),
  when: nonEmptyText.optional().describe('Only for requests whose system instruction holds this text.'),
  asked: nonEmptyText.optional().describe('Only for requests whose last message holds this text.'),
  turn: z.int().min(1).optional().describe('Only for this turn, counted from 1.'),
})
  .refine((value) => value.args === undefined || value.call !== undefined, 'has "args" but no "call"')
  .refine(
    (value) => CONTENT_KEYS.some((key) => value[key] !== undefined) !== (value.http !== undefined),
    'needs either content (text, call, calls, transfer, parts or chunks) or "http"',
  );

const surface = z.enum(SURFACES);

const mcpTool = strictMap({
  name: nonEmptyText,
  description: z.string(),
  resourceUri: z.string().optional(),
  text: z.string(),
});

const peer = strictMap({
  streaming: z.boolean().default(false),
  replies: z
    .array(strictMap({ state: z.enum(TASK_STATES), text: z.string().optional(), metadata: dataMap.optional() }))
    .min(1),
});

export const caseSchema = strictMap({
  $schema: z.string().optional(),
  about: z.string().optional().describe('What the case shows, in one sentence.'),
  ...SETTING_FIELDS,
  sample: z.string().optional().describe('The catalogued behaviour that the case covers.'),
  via: z
    .union([surface, z.array(surface).min(1)], `must be one of ${SURFACES.join(', ')}, or a list of them`)
    .default('run'),
  streaming: z.boolean().default(false).describe('With via: server, use /run_sse and compare partial events.'),
  metadata: dataMap.optional().describe('With via: a2a, the metadata of each request.'),
  scripted: z.boolean().optional().describe('Leave the case out of live runs.'),
  state: dataMap.default({}).describe('The state that the session starts with.'),
  store: z.enum(STORES).optional().describe('Where a server keeps its sessions. The default is memory.'),
  queries: z.array(querySchema).min(1).describe('What the user sends, one entry for each turn.'),
  model: z
    .array(z.union([z.string(), reply], 'must be text or a map'))
    .default([])
    .describe('The scripted replies. The first unused one that fits is served.'),
  peer: peer.optional().describe('A scripted remote A2A agent.'),
  mcp: z.array(mcpTool).min(1).optional().describe('The tools of a scripted stdio MCP server.'),
  expect: expectSchema.default({}).describe('Rules that are checked on each side by itself.'),
});

export const CASE_EXAMPLES: Record<string, string> = {
  '': '{agent: my_agent, queries: [Hello]}',
  ...SETTING_EXAMPLES,
  queries: 'queries: [Hello, Goodbye]',

  state: 'state: {owner: kim}',
  model: 'model: [{call: my_tool, args: {city: Oslo}}, All done.]',
  peer: 'peer: {replies: [{state: completed, text: Done.}]}',
  expect: 'expect: {calls: [my_tool], finalText: All done.}',
};

const TEXT_PLACES =
  /^(about|sample|queries\.\d+(\.(fresh(\.\d+)?|text|user|parts\.\d+(\.(text|file))?))?|model\.\d+(\.chunks\.\d+)?(\.(text|when|asked))?|(peer\.replies|mcp)\.\d+\.text)$/;

export const isTextInCase = (keys: KeyPath): boolean =>
  TEXT_PLACES.test(keys.join('.')) || isTextInExpect(keys) || isTextInSettings(keys);
