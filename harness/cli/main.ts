import { readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import yargs, { type Argv } from 'yargs';
import { hideBin } from 'yargs/helpers';
import { codeOf, InputError, messageOf } from '../core/errors.ts';
import { suggestion } from '../core/suggestion.ts';
import { PACKAGE_ROOT } from '../files/package-root.ts';
import { printableLines } from '../report/text.ts';
import { bisectCommand } from './bisect.ts';
import { checkCommand } from './check.ts';
import { diffCommand } from './diff.ts';
import { exploreCommand } from './explore.ts';
import { importCommand } from './import.ts';
import { initCommand } from './init.ts';
import { Interrupted } from './interruption.ts';
import { listCommand } from './list.ts';
import { reportCommand } from './report.ts';
import { reproCommand } from './repro.ts';
import { runCommand } from './run.ts';
import { schemaCommand } from './schema.ts';
import { setupCommand } from './setup.ts';
import { showCommand } from './show.ts';

// A reader that leaves early, such as `head`, must not end a run before its results are written.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});
// Node's own handler would exit with 1. The reaper ends whatever is still running.
process.on('uncaughtException', (error) => {
  fail(error);
  process.exit();
});

try {
  const parser = yargs(hideBin(process.argv));
  await parser
    .scriptName('adk-parity')
    .locale('en')
    .version(JSON.parse(readFileSync(join(PACKAGE_ROOT, 'package.json'), 'utf8')).version)
    .parserConfiguration({
      'greedy-arrays': false,
      'parse-positional-numbers': false,
      'dot-notation': false,
      'camel-case-expansion': false,
    })
    .command(runCommand)
    .command(exploreCommand)
    .command(showCommand)
    .command(reportCommand)
    .command(reproCommand)
    .command(bisectCommand)
    .command(diffCommand)
    .command(importCommand)
    .command(initCommand)
    .command(listCommand)
    .command(checkCommand)
    .command(schemaCommand)
    .command(setupCommand)
    .demandCommand(1, 'Name a command.')
    .recommendCommands()
    .strict()
    .fail((message, error) => {
      throw message ? new InputError(`${message}\n${usageFix(message, parser)}`) : error;
    })
    .parseAsync();
} catch (error) {
  fail(error);
}

function fail(error: unknown): void {
  // Exit code 1 means a difference, so not even a fault of the harness may end with it.
  process.exitCode = error instanceof Interrupted ? error.exitCode : 2;
  const expected = error instanceof InputError || error instanceof Interrupted || codeOf(error) !== undefined;
  const fix = codeOf(error) === 'ENOSPC' ? `\nThe disk is full. Free some space there, or in ${tmpdir()}.` : '';
  const message = expected
    ? messageOf(error) + fix
    : `adk-parity failed: ${messageOf(error)}\nPlease report this. ADK_PARITY_DEBUG=1 shows where.`;
  console.error(process.env.ADK_PARITY_DEBUG ? error : printableLines(message));
}

function usageFix(message: string, parser: Argv): string {
  const unknown = /^Unknown arguments?: ([^,]+)/.exec(message)?.[1];
  // yargs has this method, but its type declarations do not.
  const { key } = (parser as Argv & { getOptions(): { key: object } }).getOptions();
  const flags = Object.keys(key).map((name) => `--${name}`);
  return (unknown && suggestion(`--${unknown}`, flags)) || 'See adk-parity --help.';
}
