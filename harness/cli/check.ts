import type { CommandModule, InferredOptionTypes } from 'yargs';
import { plural } from '../core/lists.ts';
import { checkCases } from '../library/check-cases.ts';
import { ABSENT } from '../report/cells.ts';
import { printable, showValues } from '../report/text.ts';
import { readSuite, selectCases, suiteFolderOf } from '../suite/suite.ts';
import { EXECUTION, executionOf, SELECTION } from './options.ts';

const OPTIONS = { ...SELECTION, ...EXECUTION };

export const checkCommand: CommandModule<object, InferredOptionTypes<typeof OPTIONS>> = {
  command: 'check',
  describe: 'Validate the cases, load every agent through both runtimes, and compare the twins',
  builder: OPTIONS,
  async handler(argv) {
    const cases = selectCases(readSuite(suiteFolderOf(argv.suite)), argv.filter ?? []);
    const agents = await checkCases(cases, await executionOf(argv, cases));
    const unlike = agents.filter(({ mismatches }) => mismatches?.length);
    for (const { files, mismatches = [] } of unlike) {
      console.log(printable(`${files?.reference} and ${files?.candidate} are not twins:`));
      for (const { pointer, reference, candidate } of mismatches) {
        const [ours = ABSENT, theirs = ABSENT] = showValues([reference, candidate], 100);
        console.log(printable(`  ${pointer}: ${ours} against ${theirs}`));
      }
    }
    const compared = agents.filter(({ mismatches }) => mismatches).length;
    console.log(
      `${plural(cases.length, 'case')} valid, ${plural(agents.length, 'agent')} loaded, ${compared - unlike.length} of ${compared} compared pairs are twins.`,
    );
    if (compared < agents.length)
      console.log(
        `Not compared, because a side lacks a feature or both run the same agent: ${agents.length - compared}`,
      );
    process.exitCode = unlike.length > 0 ? 1 : 0;
  },
};
