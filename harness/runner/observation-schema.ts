import { z } from 'zod';
import { SURFACES } from '../core/case.ts';
import { LANGUAGES } from '../core/sides.ts';

const anyMap = z.record(z.string(), z.unknown());

/** Enough to tell an observation from any other file. */
export const observationSchema = z.object({
  runtime: z.enum(LANGUAGES),
  version: z.string(),
  via: z.enum(SURFACES),
  turns: z.array(z.object({ outcome: z.string() })),
  session: anyMap.optional(),
  modelCalls: z.array(z.object({ turn: z.int(), request: anyMap, responses: z.array(z.unknown()) })),
  peerCalls: z.array(z.object({ turn: z.int(), message: anyMap })),
});
