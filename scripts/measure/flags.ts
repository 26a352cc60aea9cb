import { type ParseArgsConfig, parseArgs } from 'node:util';
import { messageOf } from '../../harness/core/errors.ts';
import { refuse } from './refuse.ts';

/** The command line's flags. A mistyped one gets a message instead of a stack trace. */
export function readFlags<Options extends NonNullable<ParseArgsConfig['options']>>(options: Options) {
  try {
    return parseArgs({ options }).values;
  } catch (error) {
    return refuse(`${messageOf(error)}\nThe flags are --${Object.keys(options).join(', --')}.`);
  }
}
