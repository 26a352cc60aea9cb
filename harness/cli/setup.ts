import type { CommandModule } from 'yargs';
import { resolveRuntimes } from '../library/execution.ts';
import { DEFAULTS } from '../library/options.ts';
import { notify } from './options.ts';

export const setupCommand: CommandModule = {
  command: 'setup',
  describe: 'Install the pinned runtimes now, instead of on the first run',
  async handler() {
    await resolveRuntimes(DEFAULTS, notify);
  },
};
