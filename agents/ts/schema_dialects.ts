import { FunctionTool, isStateSchemaError, LlmAgent, type SchemaLike, State, zodObjectToSchema } from '@google/adk';
import { type Schema, Type } from '@google/genai';
import { z } from 'zod';
import { z as z3 } from 'zod/v3';

const FORMS = {
  zod4: z.object({
    name: z.string().min(2).max(8),
    tags: z.array(z.string()).min(1).max(3).readonly(),
    mail: z.email(),
    badge: z.uuid(),
    code: z.string().regex(/^[A-Z]+$/),
    nothing: z.null(),
    kind: z.enum(['guest']),
    status: z.enum(['null', 'valid']),
    count: z.int(),
    floor: z.int().min(1).max(5),
    weight: z.number(),
    drink: z.string().default('tea'),
    extra: z.strictObject({ paid: z.boolean() }),
  }),
  zod3: z3.object({
    name: z3.string().min(2).max(8),
    tags: z3.array(z3.string()).min(1).max(3),
    mail: z3.string().email(),
    badge: z3.string().uuid(),
    code: z3.string().regex(/^[A-Z]+$/),
    nothing: z3.null(),
    kind: z3.enum(['guest']),
    status: z3.enum(['null', 'valid']),
    count: z3.number().int(),
    floor: z3.number().int().min(1).max(5),
    weight: z3.number(),
    drink: z3.string().default('tea'),
    extra: z3.object({ paid: z3.boolean() }),
    serial: z3.bigint(),
  }),
  text: z.string(),
};

const spell = new FunctionTool({
  name: 'spell',
  description: "Gives a form in Gemini's spelling.",
  parameters: z.object({ form: z.enum(['zod4', 'zod3', 'text']) }),
  execute: ({ form }) => {
    try {
      return zodObjectToSchema(FORMS[form] as z.ZodObject);
    } catch {
      return { refused: true };
    }
  },
});

const place = z.object({ town: z.string() }).meta({ id: 'places/home~town' });
const place3 = z3.object({ town: z3.string() });
const chain = z.object({
  get next() {
    return chain.nullable();
  },
});
const chain3: z3.ZodTypeAny = z3.lazy(() => z3.object({ next: chain3.nullable() }));
const PLACE: Schema = { type: Type.OBJECT, properties: { town: { type: Type.STRING } }, required: ['town'] };

const LEDGERS: Record<string, SchemaLike> = {
  zod4: z.object({
    home: place,
    work: place,
    stops: z.array(place).min(1).max(2),
    either: z.union([place, z.boolean()]),
    note: z.string().min(2).max(4).nullable(),
    size: z.literal([1, 2]),
    rate: z.literal([0.5, 1.5]),
    grade: z.enum(['1', '2']),
    day: z.iso.date(),
    chain,
  }),
  zod3: z3.object({
    home: place3,
    work: place3,
    stops: z3.array(place3).min(1).max(2),
    either: z3.union([place3, z3.boolean()]),
    note: z3.string().min(2).max(4).nullable(),
    size: z3.union([z3.literal(1), z3.literal(2)]),
    rate: z3.union([z3.literal(0.5), z3.literal(1.5)]),
    grade: z3.enum(['1', '2']),
    day: z3.string().date(),
    chain: chain3,
  }),
  gemini: {
    type: Type.OBJECT,
    properties: {
      home: PLACE,
      work: PLACE,
      stops: { type: Type.ARRAY, items: PLACE, minItems: '1', maxItems: '2' },
      either: { anyOf: [PLACE, { type: Type.BOOLEAN }] },
      note: { type: Type.STRING, minLength: '2', maxLength: '4', nullable: true },
      size: { type: Type.INTEGER, format: 'enum', enum: ['1', '2'] },
      rate: { type: Type.NUMBER, enum: ['0.5', '1.5'] },
      grade: { type: Type.STRING, enum: ['1', '2'] },
      day: { type: Type.STRING, format: 'date' },
      chain: { type: Type.OBJECT },
    },
  },
};

const write = new FunctionTool({
  name: 'write',
  description: 'Says which of these values each ledger refuses.',
  parameters: z.object({ values: z.record(z.string(), z.unknown()) }),
  execute: ({ values }) => {
    const refuses = (schema: SchemaLike, key: string) => {
      try {
        new State({}, {}, schema).set(key, values[key]);
        return false;
      } catch (error) {
        if (isStateSchemaError(error)) return true;
        throw error;
      }
    };
    return Object.fromEntries(
      Object.entries(LEDGERS).map(([name, schema]) => [
        name,
        Object.keys(values)
          .filter((key) => refuses(schema, key))
          .sort(),
      ]),
    );
  },
});

const surveyor = new LlmAgent({ name: 'surveyor', outputSchema: PLACE });

const answer = new FunctionTool({
  name: 'answer',
  description: "Checks an answer against the surveyor's schema.",
  parameters: z.object({ value: z.record(z.string(), z.unknown()) }),
  execute: ({ value }) => {
    try {
      return { accepted: surveyor.validateOutput(value) };
    } catch {
      return { refused: true };
    }
  },
});

export const rootAgent = new LlmAgent({
  name: 'registrar',
  model: 'gemini-2.5-flash',
  instruction: 'Check the forms.',
  tools: [spell, write, answer],
});
