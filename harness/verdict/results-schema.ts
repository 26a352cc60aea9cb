import { z } from 'zod';
import { VERDICTS } from './results.ts';

const text = z.string();
const texts = z.array(text);
const runtime = z.object({ runtime: z.enum(['py', 'js']), version: text });
const differences = z.array(
  z.object({ dimension: text, severity: text, kind: text, subject: text, path: text, votes: z.number() }),
);
const cell = z.object({ author: text, label: text, notes: texts.optional() }).optional();
const pair = z.object({ id: text, name: text });
const parts = z.array(z.object({ agent: text, tool: text.optional() }));

const judgement = z.object({
  cases: z.array(
    z.object({
      id: text,
      verdict: z.enum(VERDICTS),
      pair: pair.optional(),
      coverage: z.object({ reached: parts, unreached: parts }).optional(),
      sources: texts.optional(),
      problem: z.object({ verdict: text, cause: text }).optional(),
      repeats: z.object({ requested: z.number(), usable: z.number() }),
      differences,
      outvoted: differences,
      warnings: texts,
      masked: z.array(z.object({ label: text, path: text })).optional(),
      transcript: z.array(z.object({ turn: z.number(), reference: cell, candidate: cell })),
      answers: z.object({ reference: text, candidate: text, overlap: z.number() }).optional(),
    }),
  ),
  findings: z.array(z.object({ id: text, title: text, status: text, accepted: z.boolean(), cases: texts })),
});

/** What every release of format 1 wrote, and the reports rely on. */
const resultsSchema = judgement.extend({
  format: z.literal(1),
  reference: runtime,
  candidate: runtime,
  mode: text,
  repeats: z.number(),
  filters: texts,
  command: text,
  startedAt: text,
  complete: z.boolean(),
  unseen: z.array(
    z.object({
      id: text,
      title: text,
      stale: z.boolean(),
      pins: z.array(z.object({ case: text.optional(), path: text })),
    }),
  ),
  earlier: judgement,
  notRun: texts,
  warnings: texts.optional(),
  unreached: z.array(z.object({ pair, parts })).optional(),
  failedEarlier: texts.optional(),
  leftOut: z.array(z.object({ id: text, reason: text })).optional(),
  modelVersions: texts.optional(),
});

/** The first key that stored results lack, or hold something else under. */
export const damagedKeyIn = (results: unknown): string | undefined =>
  resultsSchema.safeParse(results).error?.issues[0]?.path.join('.');
