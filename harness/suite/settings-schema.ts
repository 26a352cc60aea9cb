import { z } from 'zod';
import { unique } from '../core/lists.ts';
import { anyValue, nonEmptyText, strictMap } from './schema-parts.ts';
import type { KeyPath } from './yaml-file.ts';

const METHODS = 'GET|HEAD|POST|PUT|PATCH|DELETE|OPTIONS';
const VARIABLE = /^[A-Za-z_]\w*$/;

const requestHeaders = z
  .array(z.string().regex(/^[\w!#$%&'*+.^`|~-]+$/, 'must be the name of a header'))
  .optional()
  .describe('The headers of a request that are compared. By default, none is.');

const route = strictMap(
  {
    request: z
      .string()
      .regex(new RegExp(`^\\s*(${METHODS}|${METHODS.toLowerCase()})\\s+/`), 'must be a method and a path')
      .describe('A method and a path. * stands for one segment, and ** for any number.'),
    status: z.int().min(200).max(599).default(200),
    headers: z.record(z.string(), z.string()).optional().describe('Headers of the reply.'),
    body: anyValue.optional().describe('Text is sent as it is, and anything else as JSON.'),
    requestHeaders,
  },
  ['body'],
);

const service = z.union(
  [
    z.array(route),
    strictMap({
      forward: z.string().regex(/^https?:\/\/[^\s@?#]+$/, 'must be an http or https address'),
      requestHeaders,
    }),
  ],
  'must be a list of routes, or a map with "forward"',
);

const path = nonEmptyText.optional();
const agentPaths = strictMap({ py: path, ts: path, reference: path, candidate: path }).refine(
  ({ py, ts, reference, candidate }) => (candidate ? !(py ?? ts) : !reference && Boolean(py ?? ts)),
  'needs either "py" and "ts", or "reference" and "candidate"',
);

/** What parity.yaml sets for a whole suite, and a case for itself. */
export const SETTING_FIELDS = {
  agent: z
    .union([nonEmptyText, agentPaths], 'must be a name or a map of paths')
    .optional()
    .describe('The name of a pair under agents/, or paths from the suite folder.'),
  env: z
    .union([z.array(nonEmptyText), z.record(z.string(), z.string().nullable())], 'must be a map or a list')
    .optional()
    .describe('Variables for the agents. A name without a value is passed on from the shell.'),
  envFile: path.describe('A .env file, from the suite folder. env and services win over it.'),
  rename: z
    .record(z.string(), nonEmptyText)
    .refine(
      (names) => unique(Object.values(names)).length === Object.keys(names).length,
      'gives two things one new name',
    )
    .optional()
    .describe("The candidate's names for the reference's tools, arguments, agents and state keys."),
  volatile: z.array(nonEmptyText).optional().describe('Keys whose values are masked.'),
  accept: z
    .record(z.string(), z.string().nullable())
    .optional()
    .describe('Framework differences by id, each with why it is acceptable.'),
  services: z
    .record(z.string(), service)
    .refine(
      (services) => Object.keys(services).every((name) => VARIABLE.test(name)),
      'must have the names of variables as its keys',
    )
    .optional()
    .describe('HTTP backends, by the variable that holds the address.'),
};

export const settingsSchema = strictMap({ $schema: z.string().optional(), ...SETTING_FIELDS });

export type WrittenSettings = Omit<z.output<typeof settingsSchema>, '$schema'>;

export const SETTING_EXAMPLES = {
  agent: 'agent: my_agent   or   agent: {py: PATH, ts: PATH}   or   agent: {reference: PATH, candidate: PATH}',
  env: 'env: {SHOP_NAME: Spoke}   or   env: [SHOP_NAME]',
  envFile: 'envFile: py/.env',
  rename: 'rename: {get_cart: getCart}',
  volatile: 'volatile: [order_no]',
  accept: 'accept: {tool-exception: Our tools catch their own errors.}',
  services: 'services: {SHOP_API: [{request: GET /parts/*, body: {stock: 3}}]}',
  request: 'request: GET /parts/*',
  requestHeaders: 'requestHeaders: [Authorization]',
  forward: 'forward: "http://127.0.0.1:8080"',
};

export const isTextInSettings = (keys: KeyPath): boolean =>
  /^(agent(\.\w+)?|envFile|(env|rename|volatile|accept)\..+|services\.[^.]+\.\d+\.headers\..+)$/.test(keys.join('.'));
