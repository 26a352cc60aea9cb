import { z } from 'zod';
import { A2A_EXECUTORS, type ReplyContent, STORES, SURFACES, TASK_STATES } from '../core/case.ts';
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

const tokenCount = z.int().min(0).optional();
const tokenCounts = strictMap({
  promptTokenCount: tokenCount,
  candidatesTokenCount: tokenCount,
  thoughtsTokenCount: tokenCount,
  cachedContentTokenCount: tokenCount,
  toolUsePromptTokenCount: tokenCount,
  totalTokenCount: tokenCount,
});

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
  signature: nonEmptyText.optional().describe('The thought signature of one part.'),
  signed: z.int().min(1).optional().describe('Which part has the signature, from 1. By default the last.'),
  usage: z
    .union([z.literal(false), tokenCounts], 'must be false, or a map such as {promptTokenCount: 900}')
    .optional()
    .describe('Token counts, or false for none.'),
  promptFeedback: dataMap.optional().describe("Gemini's verdict on the prompt, such as {blockReason: SAFETY}."),
  candidate: dataMap.optional().describe('Further fields of the Gemini candidate.'),
};
const CONTENT_KEYS = [
  'text',
  'call',
  'calls',
  'transfer',
  'parts',
  'candidate',
  'promptFeedback',
  'chunks',
  'interaction',
] as const;

function signsAPart({ signed, signature, parts = [], calls = [], text, call, transfer }: ReplyContent): boolean {
  const count = parts.length + calls.length + [text, call, transfer].filter((each) => each !== undefined).length;
  return signed === undefined || (signature !== undefined && signed <= count);
}
const SIGNS_NO_PART = 'has "signed", which needs a "signature" and at least that many parts';

const reply = strictMap({
  ...content,
  chunks: z
    .array(z.union([z.string(), strictMap(content).refine(signsAPart, SIGNS_NO_PART)], 'must be text or a map'))
    .min(1)
    .optional()
    .describe('Pieces to stream.'),
  interaction: dataMap.optional().describe('Raw fields of an interaction. `events` replaces its stream.'),
  http: z.int().min(200).max(599).optional().describe('Answer with this HTTP status. 200 sends no candidates.'),
  delay: z.number().min(0).optional().describe('Seconds to wait before answering.'),
  when: nonEmptyText.optional().describe('Only for requests whose system instruction holds this text.'),
  asked: nonEmptyText.optional().describe('Only for requests whose last message holds this text.'),
  turn: z.int().min(1).optional().describe('Only for this turn, counted from 1.'),
})
  .refine((value) => value.args === undefined || value.call !== undefined, 'has "args" but no "call"')
  .refine(({ chunks: _, ...value }) => signsAPart(value), SIGNS_NO_PART)
  .refine(
    (value) => CONTENT_KEYS.some((key) => value[key] !== undefined) !== (value.http !== undefined),
    'needs either content (text, call, calls, transfer, parts or chunks) or "http"',
  );

const surface = z.enum(SURFACES);
const executor = z.enum(A2A_EXECUTORS);

const mcpTool = strictMap({
  name: nonEmptyText,
  description: z.string(),
  inputSchema: dataMap
    .refine(({ type }) => type === 'object', 'must have "type: object", as MCP requires')
    .optional()
    .describe("The JSON Schema of the tool's arguments."),
  resourceUri: z.string().optional(),
  text: z.string(),
  isError: z.boolean().optional().describe('Marks the result as a failure.'),
  resource: z.boolean().optional().describe('Makes it a resource, whose content is the text, instead of a tool.'),
});

const peerReply = strictMap({
  state: z
    .enum(TASK_STATES)
    .optional()
    .describe('The state in which the task ends. Without one, the reply is a message.'),
  text: z.string().optional(),
  parts: z.array(dataMap).min(1).optional().describe('Raw A2A parts.'),
  chunks: z.array(z.string()).min(1).optional().describe('Pieces of one artifact, sent before the state.'),
  progress: z.string().optional().describe('The message of the status "working".'),
  role: z.enum(['agent', 'user']).optional().describe("The role of the reply's message. By default agent."),
  metadata: dataMap.optional(),
}).refine(
  ({ state, text, parts, chunks, progress }) =>
    state !== undefined || (!chunks && !progress && (text ?? parts) !== undefined),
  'needs a "state", unless it is a message of only "text" or "parts"',
);

const peer = strictMap({
  streaming: z.boolean().default(false),
  replies: z.array(peerReply).min(1),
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
  a2aExecutor: z
    .union([executor, z.array(executor).min(1)], `must be ${A2A_EXECUTORS.join(' or ')}, or a list of them`)
    .optional()
    .describe("With via: a2a, which of adk-python's executors the client asks for. By default legacy."),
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
  /^(about|sample|queries\.\d+(\.(fresh(\.\d+)?|text|user|parts\.\d+(\.(text|file))?))?|model\.\d+(\.chunks\.\d+)?(\.(text|when|asked))?|peer\.replies\.\d+\.(text|progress)|mcp\.\d+\.text)$/;

export const isTextInCase = (keys: KeyPath): boolean =>
  TEXT_PLACES.test(keys.join('.')) || isTextInExpect(keys) || isTextInSettings(keys);
