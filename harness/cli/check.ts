import type { CommandModule, InferredOptionTypes } from 'yargs';
import { isReadable } from '../core/case.ts';
import { InputError } from '../core/errors.ts';
import { plural, unique } from '../core/lists.ts';
import { checkAgents } from '../runner/check-agents.ts';
import { readSuite, selectCases, suiteFolderOf } from '../suite/suite.ts';
import { EXECUTION, executionOf, SELECTION } from './options.ts';

const OPTIONS = { ...SELECTION, ...EXECUTION };

export const checkCommand: CommandModule<object, InferredOptionTypes<typeof OPTIONS>> = {
  command: 'check',
  describe: 'Validate the cases, and load every agent through both runtimes',
  builder: OPTIONS,
  async handler(argv) {
    const cases = selectCases(readSuite(suiteFolderOf(argv.suite)), argv.filter ?? []);
    const agents = await checkAgents(cases.filter(isReadable), await executionOf(argv));
    const problems = [
      ...cases.flatMap((entry) => (isReadable(entry) ? [] : [entry.problem])),
      ...agents.flatMap((agent) => agent.problems),
    ];
    if (problems.length > 0) throw new InputError(unique(problems).join('\n\n'));
    console.log(`${plural(cases.length, 'case')} and ${plural(agents.length, 'agent')} checked: all load.`);
  },
};
