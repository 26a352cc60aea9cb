import { z } from 'zod';
import { SURFACES, TASK_STATES } from '../core/case.ts';
import { referencesIn } from '../core/references.ts';
import { isTextInExpect } from './expect-items.ts';
import { expectSchema } from './expect-schema.ts';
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

const answer = strictMap({
  approve: nonEmptyText.optional().describe('The gated tool to approve.'),
  reject: nonEmptyText.optional().describe('The gated tool to reject.'),
  answer: nonEmptyText.optional().describe('The long-running call to answer.'),
  with: dataMap.optional().describe('The response.'),
  args: dataMap.optional().describe('Picks the pending call that has these arguments.'),
  nth: z.int().min(1).optional().describe('Picks among the pending calls of that name, from 1.'),
  rewind: z.int().min(1).optional().describe('Takes the session back to before this turn.'),
  fresh: z
    .union([nonEmptyText, z.array(nonEmptyText).min(1)], 'must be text or a list')
    .optional()
    .describe('Starts a new conversation; a list starts several at once.'),
}).refine(
  (value) => [value.approve, value.reject, value.answer, value.fresh, value.rewind].filter(Boolean).length === 1,
  'needs exactly one of "approve", "reject", "answer", "fresh" and "rewind"',
);

const query = z.union(
  [
    nonEmptyText,
    answer,
    z
      .array(answer)
      .min(1)
      .refine(
        (list) => !list.some(({ fresh, rewind }) => fresh ?? rewind),
        'may list only approvals, rejections and answers',
      ),
  ],
  'must be text, an answer such as {approve: TOOL}, or a list of answers',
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
  queries: z.array(query).min(1).describe('What the user sends, one entry for each turn.'),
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
  /^(about|sample|queries\.\d+(\.fresh(\.\d+)?)?|model\.\d+(\.chunks\.\d+)?(\.(text|when|asked))?|(peer\.replies|mcp)\.\d+\.text)$/;

export const isTextInCase = (keys: KeyPath): boolean =>
  TEXT_PLACES.test(keys.join('.')) || isTextInExpect(keys) || isTextInSettings(keys);
