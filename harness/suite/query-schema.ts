import { z } from 'zod';
import { SIDES } from '../core/sides.ts';
import { anyValue, dataMap, nonEmptyText, strictMap } from './schema-parts.ts';

const ANSWERS = ['approve', 'reject', 'answer'] as const;
const KINDS = [...ANSWERS, 'text', 'parts', 'fresh', 'rewind', 'request', 'handoverFrom'] as const;

/** The keys that say more about a query, and the kinds that each goes with. */
const DETAILS = {
  stateDelta: ['text', 'parts'],
  user: ['fresh'],
  state: ['fresh'],
  body: ['request'],
} as const;

const quoted = (keys: readonly string[], last: string): string =>
  keys
    .map((key) => `"${key}"`)
    .join(', ')
    .replace(/, (?=[^,]*$)/, ` ${last} `);

const action = strictMap(
  {
    approve: nonEmptyText.optional().describe('The gated tool to approve.'),
    reject: nonEmptyText.optional().describe('The gated tool to reject.'),
    answer: nonEmptyText.optional().describe('The long-running call to answer.'),
    with: dataMap.optional().describe('The response.'),
    args: dataMap.optional().describe('Picks the pending call that has these arguments.'),
    nth: z.int().min(1).optional().describe('Picks among the pending calls of that name, from 1.'),
    text: nonEmptyText.optional().describe("The user's message."),
    parts: z
      .array(z.union([z.string(), dataMap], 'must be text or a map'))
      .min(1)
      .optional()
      .describe('Gemini parts. {file: PATH} stands for a file beside the case.'),
    stateDelta: dataMap.optional().describe('State that is sent with the message.'),
    rewind: z.int().min(1).optional().describe('Takes the session back to before this turn.'),
    fresh: z
      .union([nonEmptyText, z.array(nonEmptyText).min(1)], 'must be text or a list')
      .optional()
      .describe('Starts a new conversation; a list starts several at once.'),
    user: nonEmptyText.optional().describe('Whose new conversation it is.'),
    state: dataMap.optional().describe("The new conversation's state, in place of the case's."),
    request: z
      .string()
      .regex(/^\s*(GET|POST|PUT|PATCH|DELETE)\s+\//i, 'must be a method and a path')
      .optional()
      .describe('A request to any route. {app}, {user} and {session} are filled in.'),
    body: anyValue.optional().describe("The request's JSON body."),
    handoverFrom: z.enum(SIDES).optional().describe("Both sides run the turns before this on that side's runtime."),
  },
  ['body'],
).superRefine((value, context) => {
  const [kind, another] = KINDS.filter((each) => value[each] !== undefined);
  if (!kind || another)
    return context.addIssue({ code: 'custom', message: `needs exactly one of ${quoted(KINDS, 'and')}` });
  for (const [key, kinds] of Object.entries(DETAILS))
    if (Reflect.get(value, key) !== undefined && !kinds.some((each) => each === kind))
      context.addIssue({ code: 'custom', message: `has "${key}", which goes only with ${quoted(kinds, 'or')}` });
});

export const querySchema = z.union(
  [
    nonEmptyText,
    action,
    z
      .array(action)
      .min(1)
      .refine(
        (list) => list.every((each) => ANSWERS.some((key) => each[key])),
        'may list only approvals, rejections and answers',
      ),
  ],
  'must be text, an answer such as {approve: TOOL}, or a list of answers',
);

export type WrittenQuery = z.output<typeof querySchema>;
