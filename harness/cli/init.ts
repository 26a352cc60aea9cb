import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { CommandModule } from 'yargs';
import { InputError } from '../core/errors.ts';
import { PACKAGE_ROOT } from '../files/package-root.ts';
import { writeAtomically } from '../files/write-atomically.ts';
import { printable, shellFlag } from '../report/text.ts';

const CASE = `# yaml-language-server: $schema=../case.schema.json
about: The agent calls a tool, and answers with its result.
agent: cafe
queries: [A tea please]
model:
  - {call: brew, args: {drink: tea}}
  - One tea.
expect:
  calls: [brew]
  finalText: One tea.
`;

export const initCommand: CommandModule<object, { folder: string }> = {
  command: 'init [folder]',
  describe: 'Create a suite with one working agent pair and case',
  builder: (parser) => parser.positional('folder', { type: 'string', default: '.', describe: 'Where to create it' }),
  handler({ folder }) {
    const copied = ['agents/py/cafe/agent.py', 'agents/ts/cafe.ts', 'case.schema.json'];
    const files = new Map([
      ['cases/order-tea.yaml', CASE],
      ...copied.map((name) => [name, readFileSync(join(PACKAGE_ROOT, name), 'utf8')] as const),
    ]);
    const taken = [...files.keys()].map((name) => join(folder, name)).find((file) => existsSync(file));
    if (taken)
      throw new InputError(`${taken}: this file already exists, so nothing was written.\nChoose another folder.`);
    if (!existsSync(join(folder, '.gitignore'))) files.set('.gitignore', '/runs/\n/PARITY_REPORT.*\n');

    for (const [name, text] of files) {
      writeAtomically(join(folder, name), text);
      console.log(printable(`Created ${join(folder, name)}`));
    }
    console.log(printable(`Run it with:  adk-parity run${folder === '.' ? '' : ` ${shellFlag('suite', folder)}`}`));
  },
};
