import { mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { agentCard } from '../../core/agent-card.ts';
import { isFolder } from '../../files/paths.ts';

/**
 * adk-python serves over A2A only an agent that has a card in its folder, and that folder is not ours to write to. This
 * mirrors it with links, adds the card, and returns the folder that holds the mirror.
 */
export function stageWithCard(agentFolder: string, scratch: string): string {
  const [app, parent] = [basename(agentFolder), dirname(agentFolder)];
  const stage = join(scratch, 'apps');
  mkdirSync(join(stage, app), { recursive: true });
  const link = (from: string, to: string, wanted: (name: string) => boolean) => {
    for (const name of readdirSync(from).filter(wanted)) symlinkSync(join(from, name), join(to, name));
  };
  link(agentFolder, join(stage, app), (name) => name !== 'agent.json');
  // Helpers beside the agent stay importable. Other agents are left out, or the server would offer them too.
  const isAgent = (path: string) =>
    isFolder(path) && readdirSync(path).some((name) => /^(agent\.(py|json)|root_agent\.yaml)$/.test(name));
  link(
    parent,
    stage,
    (name) => name !== app && name !== 'agent.py' && !name.startsWith('.') && !isAgent(join(parent, name)),
  );

  const card = agentCard({ name: app, description: app, url: `http://127.0.0.1/a2a/${app}` }, true);
  writeFileSync(join(stage, app, 'agent.json'), JSON.stringify(card));
  return stage;
}
