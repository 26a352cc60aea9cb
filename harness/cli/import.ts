import type { CommandModule } from 'yargs';
import { InputError } from '../core/errors.ts';
import { isFolder, shownPath } from '../files/paths.ts';
import { importSource } from '../importer/source.ts';
import { writeCases } from '../importer/write-cases.ts';
import { printable } from '../report/text.ts';
import { targetAgent, usesAgentTools } from '../suite/target-agent.ts';
import { caseToYaml } from '../suite/write-case.ts';
import { notify, textOption } from './options.ts';

export const importCommand: CommandModule<object, { source: string; agent?: string; out?: string }> = {
  command: 'import <source>',
  describe: 'Make cases that replay a saved session, an ADK eval file, or the raw files of a run',
  builder: (parser) =>
    parser
      .positional('source', {
        type: 'string',
        demandOption: true,
        describe: "A session file, an .evalset.json or .test.json file, or a run's folder",
      })
      .option(
        'agent',
        textOption("The agent pair that the cases are for (default: the one in the suite's parity.yaml)"),
      )
      .option('out', textOption('Write a case for each conversation into this folder, instead of printing one')),
  handler({ source, agent, out }) {
    const { cases, warnings } = importSource(source);
    if (out === undefined && cases.length > 1)
      throw new InputError(
        `${source}: it holds ${cases.length} conversations, and only one case can be printed.\nGive a folder for them, such as:  --out cases/imported`,
      );
    const target = targetAgent(agent, out);
    const hasCalls = cases.some(({ fields }) => fields.model.some(({ call, calls }) => call ?? calls));
    if (!isFolder(source) && hasCalls && usesAgentTools(target)) {
      warnings.push(
        `${target.name} has agent tools, whose inner model calls are never saved. If one was called, add its replies, or import a run's folder.`,
      );
    }
    const texts = cases.map(({ name, fields }) => ({
      name,
      text: caseToYaml({ agent: agent || undefined, ...fields }),
    }));
    const output =
      out === undefined
        ? texts.map(({ text }) => text)
        : writeCases(out, texts).map(
            ({ file, isNew }) => `${isNew ? 'Wrote' : 'Unchanged'} ${printable(shownPath(file))}\n`,
          );

    for (const warning of warnings) notify(`warning: ${warning}`);
    process.stdout.write(output.join(''));
  },
};
