import { resolve } from 'node:path';
import type { CommandModule, InferredOptionTypes } from 'yargs';
import { InputError } from '../core/errors.ts';
import { PRODUCT_NAMES, SIDES } from '../core/sides.ts';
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
    if (argv.since === undefined) return publish(store.readResults(), store);
    const [before, now] = [readResultsFile(resolve(argv.since)), store.readResults()];
    const [then, current] = [before, now].map((run) =>
      SIDES.map((side) => PRODUCT_NAMES[run[side].runtime]).join(' against '),
    );
    if (then !== current)
      throw new InputError(
        `${argv.since}: these results are of ${then}, and the last run is of ${current}, so their findings cannot be compared.\nName results of the same runtimes. Their versions may differ.`,
      );
    console.log(renderSince(before, now));
  },
};
