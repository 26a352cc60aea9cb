import { z } from 'zod';
import { HARMS, PIN_SIDES, STATUSES } from '../core/known-entry.ts';
import { anyValue, nonEmptyText, strictMap } from './schema-parts.ts';

const bySide = <Schema extends z.ZodType>(schema: Schema) => ({
  py: schema.optional(),
  js: schema.optional(),
  older: schema.optional(),
  newer: schema.optional(),
});
const version = z.string().regex(/^(py|js)@\S+$/, 'must look like py@2.17.1');

/** What a bundled finding and an entry of a user's known differences both hold. */
export const ENTRY_FIELDS = {
  title: nonEmptyText,
  status: z.enum(STATUSES),
  basis: nonEmptyText.optional(),
  upstreamFix: nonEmptyText.optional(),
  harm: z.enum(HARMS).optional(),
  topics: z.array(nonEmptyText).optional(),
  reason: z.string().optional(),
  workaround: z.string().optional(),
  link: z.string().optional(),
  where: strictMap(bySide(z.string())).optional(),
  versions: z.tuple([version, version]),
  feature: nonEmptyText.optional(),
  intermittent: z.boolean().optional(),
};

export const pinsSchema = z.array(
  strictMap(
    {
      case: nonEmptyText.optional(),
      path: nonEmptyText,
      runtime: z.enum(['py', 'js']).optional(),
      ...bySide(anyValue),
    },
    PIN_SIDES,
  ),
);

export const ENTRY_EXAMPLES = {
  topics: 'topics: [tools, state]',
  versions: 'versions: [py@2.17.1, js@2.0.0]',
  pins: 'pins: [{case: tools/sum, path: /state/total, py: 3, js: 4}]',
};
