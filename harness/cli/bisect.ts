import type { CommandModule, InferredOptionTypes } from 'yargs';
import { bisect } from '../bisect/bisect.ts';
import { type Case, hasTwoAgents } from '../core/case.ts';
import { InputError } from '../core/errors.ts';
import { runtimeName } from '../core/side-names.ts';
import { resolveRuntimes } from '../library/execution.ts';
import { printable } from '../report/text.ts';
import { byVersion } from '../runtimes/releases.ts';
import { readSuite, suiteFolderOf } from '../suite/suite.ts';
import { CASE, caseNamed } from './one-case.ts';
import { EXECUTION, executionOf, notify, SELECTION, textOption } from './options.ts';
import { RUN_OPTIONS } from './run-options.ts';

const { reference: _reference, candidate: _candidate, ...RUNNING } = EXECUTION;
const OPTIONS = {
  good: { ...textOption('A release with the behaviour that you expect, such as py@2.5.0'), demandOption: true },
  bad: { ...textOption('A release of the same runtime that behaves otherwise'), demandOption: true },
  finding: textOption('The id of the difference to follow (default: the most harmful)'),
  release: {
    describe: "Try only this version or folder, instead of the registry's releases; may be repeated",
    type: 'string',
    array: true,
    requiresArg: true,
  },
  suite: SELECTION.suite,
  repeats: RUN_OPTIONS.repeats,
  ...RUNNING,
} as const;

export const bisectCommand: CommandModule<object, InferredOptionTypes<typeof OPTIONS> & { case: string }> = {
  command: 'bisect <case>',
  describe: "Find the first release of a runtime in which a case's behaviour changed",
  builder: (parser) => parser.options(OPTIONS).positional('case', CASE),
  async handler(argv) {
    const suite = readSuite(suiteFolderOf(argv.suite));
    const testCase = withOneAgent(caseNamed(suite, argv.case));
    if (argv.good.split('@')[0] !== argv.bad.split('@')[0])
      throw new InputError(
        `${argv.good} and ${argv.bad} are not releases of one runtime.\nWrite both as py@VERSION, or both as js@VERSION.`,
      );
    const given = await resolveRuntimes({ reference: argv.good, candidate: argv.bad }, notify);
    // The good one is the newer when a fix is sought.
    const isGoodOlder = byVersion(given.reference.version, given.candidate.version) <= 0;
    const runtimes = isGoodOlder ? given : { reference: given.candidate, candidate: given.reference };
    const execution = await executionOf({ ...argv, reference: argv.good, candidate: argv.bad }, [testCase]);

    const say = (line: string) => console.log(printable(line));
    const { firstChanged, skipped } = await bisect({
      ...{ testCase, known: suite.known, repeats: argv.repeats, finding: argv.finding, releases: argv.release, say },
      execution: { ...execution, runtimes },
    });
    const doubt = skipped.length > 0 ? `, or one before it that cannot run the case (${skipped.join(', ')})` : '';
    say(
      `First release that changed it${argv.release ? ', of those named' : ''}: ${runtimeName({ ...given.reference, version: firstChanged })}${doubt}`,
    );
  },
};

/** Only the runtime may vary, so of an old agent and a new one, the old one runs throughout. */
function withOneAgent(testCase: Case): Case {
  const { agent } = testCase;
  const paths = hasTwoAgents(testCase) ? { ...agent.paths, candidate: agent.paths.reference } : agent.paths;
  return { ...testCase, agent: { ...agent, paths }, rename: undefined };
}
