import type { CommandModule } from 'yargs';
import { z } from 'zod';
import { caseSchema } from '../suite/case-schema.ts';

export const schemaCommand: CommandModule = {
  command: 'schema',
  describe: 'Print the JSON Schema of a case file',
  handler() {
    console.log(
      JSON.stringify(
        {
          title: 'An adk-parity case',
          ...z.toJSONSchema(caseSchema, { io: 'input', target: 'draft-7', reused: 'ref' }),
        },
        null,
        2,
      ),
    );
  },
};
