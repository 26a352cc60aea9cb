import { resolve } from 'node:path';
import type { CommandModule, InferredOptionTypes } from 'yargs';
import { renderSince } from '../report/since.ts';
import { readResultsFile } from '../runner/store.ts';
import { textOption } from './options.ts';
import { OUTPUT, publish, storeOf } from './output.ts';

const OPTIONS = {
  ...OUTPUT,
  since: textOption('Instead, print what changed since this older results.json, as Markdown for a pull request'),
};

export const reportCommand: CommandModule<object, InferredOptionTypes<typeof OPTIONS>> = {
  command: 'report',
  describe: 'Write all reports again from runs/results.json',
  builder: OPTIONS,
  handler(argv) {
    const store = storeOf(argv);
    if (argv.since === undefined) publish(store.readResults(), store);
    else console.log(renderSince(readResultsFile(resolve(argv.since)), store.readResults()));
  },
};
