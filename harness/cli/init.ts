import { join } from 'node:path';
import type { CommandModule, InferredOptionTypes, Options } from 'yargs';
import { InputError } from '../core/errors.ts';
import { shownPath } from '../files/paths.ts';
import { writeAtomically } from '../files/write-atomically.ts';
import { openHarness } from '../library/open-harness.ts';
import { printableLines, shellFlag } from '../report/text.ts';
import { LOGS_NOT_KEPT } from '../runner/judge-pairs.ts';
import { FIRST_CASE_FILE, type Files, firstCaseText, sampleSuite, suiteFor } from '../starter/files.ts';
import { fitFirstCase } from '../starter/first-case.ts';
import { givenAgents } from '../starter/given-agents.ts';
import { notify, textOption } from './options.ts';

const OPTIONS = {
  py: textOption('The folder of your Python agent'),
  ts: textOption('The file or folder of your TypeScript agent'),
  trial: {
    describe: 'Greet your agents, to fit the first case to them; --no-trial runs nothing',
    type: 'boolean',
    default: true,
  },
} as const satisfies Record<string, Options>;

const print = (text: string): void => console.log(printableLines(text));

export const initCommand: CommandModule<object, InferredOptionTypes<typeof OPTIONS> & { folder: string }> = {
  command: 'init [folder]',
  describe: 'Create a suite for your agents, or with a sample pair',
  builder: (parser) =>
    parser.options(OPTIONS).positional('folder', { type: 'string', default: '.', describe: 'Where to create it' }),
  async handler({ folder, py, ts, trial }) {
    const suite = folder === '.' ? '' : ` ${shellFlag('suite', folder)}`;
    if (py === undefined && ts === undefined) {
      create(folder, sampleSuite(folder));
      return print(`Run it with:  adk-parity run${suite}`);
    }

    const agents = givenAgents({ py, ts });
    create(folder, suiteFor(agents, folder));
    const [used, ...others] = agents.envFiles.map(shownPath);
    if (used) print(`Both agents get the variables of ${used}, but for model keys.`);
    if (others.length > 0) print(`Not read: ${others.join(', ')}. Put what the agents need of that under "env".`);
    if (trial) await tryFirstCase(folder);
    print(`
Next:
  adk-parity check${suite}   compares the agents' names, instructions and tools
  adk-parity run${suite}     runs the case, and writes the reports
Then copy ${join(folder, FIRST_CASE_FILE)} for each conversation. A reply {call: TOOL, args: {…}} makes both agents run a tool.`);
  },
};

function create(folder: string, files: Files): void {
  for (const [name, text] of files) {
    writeAtomically(join(folder, name), text);
    print(`Created ${join(folder, name)}`);
  }
}

/** The suite is written by now and stays of use, so a failure here is only told. */
async function tryFirstCase(folder: string): Promise<void> {
  const file = join(folder, FIRST_CASE_FILE);
  print(`Greeting both agents, to fit ${file} to them.`);
  const cause = await fitInto(file, folder).catch((error) => {
    if (error instanceof InputError) return error.message;
    throw error;
  });
  if (cause) console.error(printableLines(`The case does not run yet:\n${cause}`));
}

/** Returns why the case could not be judged, if so. */
async function fitInto(file: string, suite: string): Promise<string | undefined> {
  const harness = await openHarness({ suite, notify });
  const { testCase, result } = await fitFirstCase(harness).finally(() => harness.close());
  writeAtomically(file, firstCaseText(testCase));
  if (!result.problem) print(`The case runs. Its verdict is: ${result.verdict}`);
  return result.problem?.cause.replaceAll(LOGS_NOT_KEPT, `${join(suite, 'runs')}, after adk-parity run`);
}
