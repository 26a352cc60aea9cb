import { type Context, FunctionTool } from '@google/adk';
import { z } from 'zod';

/**
 * A tool that works through labelled rows in order, and answers under the same labels. Of a refusal it gives only
 * which of the row's `mentions` the message holds, since each framework has its own wording.
 */
export function rowsTool<Row>(name: string, description: string, answer: (row: Row, context: Context) => unknown) {
  return new FunctionTool({
    name,
    description,
    parameters: z.object({ rows: z.record(z.string(), z.any()) }),
    execute: async ({ rows }, context) => {
      const answers: Record<string, unknown> = {};
      for (const [label, row] of Object.entries(rows)) {
        try {
          answers[label] = (await answer(row, context as Context)) ?? 'nothing';
        } catch (error) {
          const words: string[] = row.mentions ?? [];
          answers[label] =
            error instanceof TypeError ? 'crashed' : { refused: words.filter((word) => String(error).includes(word)) };
        }
      }
      return answers;
    },
  });
}
