import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { CommandModule } from 'yargs';
import { InputError } from '../core/errors.ts';
import { isFolder } from '../files/paths.ts';
import { readSession } from '../files/read-session.ts';
import { importRun } from '../importer/from-run.ts';
import { importSession } from '../importer/from-session.ts';
import { suiteFolderOf } from '../suite/suite.ts';
import { caseToYaml } from '../suite/write-case.ts';
import { notify, textOption } from './options.ts';

export const importCommand: CommandModule<object, { source: string; agent: string }> = {
  command: 'import <source>',
  describe: 'Print a case that replays a saved session, or the raw files of a run',
  builder: (parser) =>
    parser
      .positional('source', { type: 'string', demandOption: true, describe: "A session file, or a run's folder" })
      .option('agent', { ...textOption('The agent pair that the case is for'), demandOption: true }),
  handler({ source, agent }) {
    const fromRun = isFolder(source);
    const { fields, warnings } = fromRun ? importRun(resolve(source)) : importSession(readSession(source));
    if ([fields.queries].flat().length === 0)
      throw new InputError(
        `${source}: the session holds no message from the user.\nImport one that has at least one turn.`,
      );
    if (!fromRun && usesAgentTools(agent) && fields.model.some(({ call, calls }) => call ?? calls)) {
      warnings.push(
        `${agent} has agent tools, whose inner model calls are never saved. If one was called, add its replies, or import a run's folder.`,
      );
    }
    for (const warning of warnings) notify(`warning: ${warning}`);
    process.stdout.write(caseToYaml({ agent, ...fields }));
  },
};

/** A session does not show whether a call went to a function or to an agent, but the agent's source may. */
function usesAgentTools(agent: string): boolean {
  const agents = join(suiteFolderOf(undefined), 'agents');
  return [join(agents, 'py', agent, 'agent.py'), join(agents, 'ts', `${agent}.ts`)].some(
    (file) => existsSync(file) && readFileSync(file, 'utf8').includes('AgentTool('),
  );
}
