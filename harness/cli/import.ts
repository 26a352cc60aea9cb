import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { CommandModule } from 'yargs';
import { InputError } from '../core/errors.ts';
import { isFolder, shownPath } from '../files/paths.ts';
import { importSource } from '../importer/source.ts';
import { writeCases } from '../importer/write-cases.ts';
import { printable } from '../report/text.ts';
import { SETTINGS_FILES } from '../suite/settings.ts';
import { suiteFolderOf } from '../suite/suite.ts';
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
      .option('agent', textOption("The agent pair that the cases are for (default: left to the suite's parity.yaml)"))
      .option('out', textOption('Write a case for each conversation into this folder, instead of printing one')),
  handler({ source, agent, out }) {
    const { cases, warnings } = importSource(source);
    if (out === undefined && cases.length > 1)
      throw new InputError(
        `${source}: it holds ${cases.length} conversations, and only one case can be printed.\nGive a folder for them, such as:  --out cases/imported`,
      );
    const hasCalls = cases.some(({ fields }) => fields.model.some(({ call, calls }) => call ?? calls));
    if (agent && !isFolder(source) && hasCalls && usesAgentTools(agent)) {
      warnings.push(
        `${agent} has agent tools, whose inner model calls are never saved. If one was called, add its replies, or import a run's folder.`,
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
    if (!agent && !hasSettings(out))
      notify('note: No agent is named. Give --agent NAME, or write "agent: NAME" in the suite\'s parity.yaml.');
    process.stdout.write(output.join(''));
  },
};

/** Whether a parity.yaml is at hand that could name the agent. */
function hasSettings(out: string | undefined): boolean {
  const folders = [process.cwd(), ...(out === undefined ? [] : foldersUpFrom(resolve(out)))];
  return folders.some((folder) => SETTINGS_FILES.some((name) => existsSync(join(folder, name))));
}

const foldersUpFrom = (folder: string): string[] =>
  folder === dirname(folder) ? [folder] : [folder, ...foldersUpFrom(dirname(folder))];

/** A session does not show whether a call went to a function or to an agent, but the agent's source may. */
function usesAgentTools(agent: string): boolean {
  const agents = join(suiteFolderOf(undefined), 'agents');
  return [join(agents, 'py', agent, 'agent.py'), join(agents, 'ts', `${agent}.ts`)].some(
    (file) => existsSync(file) && readFileSync(file, 'utf8').includes('AgentTool('),
  );
}
