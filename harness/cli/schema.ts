import type { CommandModule } from 'yargs';
import { z } from 'zod';
import { caseSchema } from '../suite/case-schema.ts';
import { settingsSchema } from '../suite/settings-schema.ts';

const SCHEMAS = {
  case: { title: 'An adk-parity case', schema: caseSchema },
  parity: { title: 'The settings of an adk-parity suite', schema: settingsSchema },
};

export const schemaCommand: CommandModule<object, { kind: keyof typeof SCHEMAS }> = {
  command: 'schema [kind]',
  describe: 'Print the JSON Schema of a case file, or of parity.yaml',
  builder: (parser) => parser.positional('kind', { choices: ['case', 'parity'] as const, default: 'case' as const }),
  handler({ kind }) {
    const { title, schema } = SCHEMAS[kind];
    const json = z.toJSONSchema(schema, { io: 'input', target: 'draft-7', reused: 'ref' });
    console.log(JSON.stringify({ title, ...json }, null, 2));
  },
};
