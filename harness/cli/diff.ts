import type { CommandModule } from 'yargs';
import { isStructural } from '../compare/difference.ts';
import { InputError } from '../core/errors.ts';
import { asList } from '../core/json.ts';
import { stringifyJson } from '../core/json-text.ts';
import { both, SIDES } from '../core/sides.ts';
import { readSession } from '../files/read-session.ts';
import { renderSessionDiff } from '../report/session-diff.ts';
import { borrowedEntries } from '../suite/bundled-findings.ts';
import { diffSessions } from '../verdict/diff-sessions.ts';

interface Arguments {
  reference: string;
  candidate: string;
  exact: boolean;
  json: boolean;
  strict: boolean;
}

export const diffCommand: CommandModule<object, Arguments> = {
  command: 'diff <reference> <candidate>',
  describe: 'Compare two saved sessions; needs no runtime',
  builder: (parser) =>
    parser
      .positional('reference', { type: 'string', demandOption: true, describe: 'A session file' })
      .positional('candidate', { type: 'string', demandOption: true, describe: 'A session file' })
      .option('exact', { type: 'boolean', default: false, describe: 'Also count order, text and argument values' })
      .option('json', { type: 'boolean', default: false, describe: 'Print {"differences": [...]}' })
      .option('strict', { type: 'boolean', default: false, describe: 'Fail on known differences too' }),
  handler(argv) {
    const sessions = both((side) => readSession(argv[side]));
    const haveNoEvents = SIDES.every((side) => asList(sessions[side].events).length === 0);
    // Their states may still differ, but agreeing on those alone says nothing.
    const outcome = diffSessions(sessions, argv.exact ? 'exact' : 'loose', borrowedEntries());
    if (haveNoEvents && !outcome.differences.some(isStructural))
      throw new InputError(
        `${argv.reference}: neither this session nor ${argv.candidate} has any events, so there is nothing to compare.\nSave them after at least one turn.`,
      );

    console.log(argv.json ? stringifyJson(outcome, 2) : renderSessionDiff(outcome, argv));
    process.exitCode = outcome.differences.some((each) => isStructural(each) && (argv.strict || !each.accepted))
      ? 1
      : 0;
  },
};
