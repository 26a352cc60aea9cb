import { existsSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { CommandModule, InferredOptionTypes } from 'yargs';
import { InputError } from '../core/errors.ts';
import { isFolder, shownPath } from '../files/paths.ts';
import { printable } from '../report/text.ts';
import { writeRepro } from '../repro/write-repro.ts';
import { Baseline } from '../runner/baseline/baseline.ts';
import { readSuite, suiteFolderOf } from '../suite/suite.ts';
import { CASE, caseNamed } from './one-case.ts';
import { EXECUTION, executionOf, SELECTION, textOption } from './options.ts';

const { postgres: _postgres, ...RUNNING } = EXECUTION;
const OPTIONS = {
  suite: SELECTION.suite,
  out: { ...textOption('A new or empty folder for the repro'), demandOption: true },
  ...RUNNING,
} as const;

export const reproCommand: CommandModule<object, InferredOptionTypes<typeof OPTIONS> & { case: string }> = {
  command: 'repro <case>',
  describe: "Write a folder that shows a case's difference without adk-parity",
  builder: (parser) => parser.options(OPTIONS).positional('case', CASE),
  async handler(argv) {
    const suite = readSuite(suiteFolderOf(argv.suite));
    const testCase = caseNamed(suite, argv.case);
    const out = resolve(argv.out);
    if (existsSync(out) && (!isFolder(out) || readdirSync(out).length > 0))
      throw new InputError(`${shownPath(out)}: this is not an empty folder.\nRemove it, or name another with --out.`);
    const execution = await executionOf({ ...argv, postgres: undefined }, [testCase]);
    const { reference, candidate } = execution.runtimes;
    if (reference instanceof Baseline)
      throw new InputError(
        `${argv.reference}: a repro runs both sides, and a baseline does not run.\nName a runtime instead.`,
      );

    const { findings, copied } = await writeRepro({
      testCase,
      known: suite.known,
      execution: { ...execution, runtimes: { reference, candidate } },
      out,
    });
    for (const { title } of findings) console.log(printable(`Shows: ${title}`));
    if (findings.length === 0) console.log('The two sides agree in this case.');
    console.log('Read these files of your agents before you share the folder:');
    for (const name of copied) console.log(printable(`  ${name}`));
    console.log(printable(`The steps are in ${shownPath(join(out, 'ISSUE.md'))}`));
  },
};
