import type { CommandModule, InferredOptionTypes } from 'yargs';
import { isReadable } from '../core/case.ts';
import { InputError } from '../core/errors.ts';
import { printable } from '../report/text.ts';
import { readSuite, selectCases, suiteFolderOf } from '../suite/suite.ts';
import { SELECTION } from './options.ts';

export const listCommand: CommandModule<object, InferredOptionTypes<typeof SELECTION>> = {
  command: 'list',
  describe: 'Show the cases of a suite',
  builder: SELECTION,
  handler(argv) {
    const entries = selectCases(readSuite(suiteFolderOf(argv.suite)), argv.filter ?? []);
    const width = Math.max(...entries.map(({ id }) => id.length));
    for (const { id, via, about = '' } of entries.filter(isReadable))
      console.log(printable(`${id.padEnd(width)}  ${via.padEnd(6)}  ${about}`).trimEnd());
    const problems = entries.flatMap((entry) => (isReadable(entry) ? [] : [entry.problem]));
    if (problems.length > 0) throw new InputError(problems.join('\n\n'));
  },
};
