import type { CommandModule, InferredOptionTypes } from 'yargs';
import { isReadable } from '../core/case.ts';
import { InputError } from '../core/errors.ts';
import { plural, unique } from '../core/lists.ts';
import { ABSENT } from '../report/cells.ts';
import { printable, showValues } from '../report/text.ts';
import { checkAgents } from '../runner/check-agents.ts';
import { readSuite, selectCases, suiteFolderOf } from '../suite/suite.ts';
import { EXECUTION, executionOf, SELECTION } from './options.ts';

const OPTIONS = { ...SELECTION, ...EXECUTION };

export const checkCommand: CommandModule<object, InferredOptionTypes<typeof OPTIONS>> = {
  command: 'check',
  describe: 'Validate the cases, load every agent through both runtimes, and compare the twins',
  builder: OPTIONS,
  async handler(argv) {
    const cases = selectCases(readSuite(suiteFolderOf(argv.suite)), argv.filter ?? []);
    const agents = await checkAgents(cases.filter(isReadable), await executionOf(argv));
    const problems = [
      ...cases.flatMap((entry) => (isReadable(entry) ? [] : [entry.problem])),
      ...agents.flatMap((agent) => agent.problems),
    ];
    if (problems.length > 0) throw new InputError(unique(problems).join('\n\n'));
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
      console.log(`Not compared, because a side lacks a feature or both are one language: ${agents.length - compared}`);
    process.exitCode = unlike.length > 0 ? 1 : 0;
  },
};
