import type { CommandModule } from 'yargs';
import { resolveRuntimes } from './options.ts';

export const setupCommand: CommandModule = {
  command: 'setup',
  describe: 'Install the pinned runtimes now, instead of on the first run',
  async handler() {
    await resolveRuntimes({ reference: 'py', candidate: 'js' });
  },
};
