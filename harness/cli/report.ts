import type { CommandModule, InferredOptionTypes } from 'yargs';
import { OUTPUT, publish, storeOf } from './output.ts';

export const reportCommand: CommandModule<object, InferredOptionTypes<typeof OUTPUT>> = {
  command: 'report',
  describe: 'Write all reports again from runs/results.json',
  builder: OUTPUT,
  handler(argv) {
    const store = storeOf(argv);
    publish(store.readResults(), store);
  },
};
