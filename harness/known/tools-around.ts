import type { Member, Outline } from '../core/outline.ts';
import { allMembers, memberOf, toolOf, toolsAround } from '../core/outline.ts';
import type { Trace } from '../trace/trace.ts';
import type { View } from './view.ts';

export const agentToolsAround = (outline: Outline | undefined, agent: string | undefined): string[] =>
  toolsAround(outline, agent).filter((name) => toolOf(outline, name)?.kind === 'agent');

export const membersInside = (outline: Outline | undefined, tool: string): Member[] =>
  allMembers(outline).flatMap(([name, member]) => (toolsAround(outline, name).includes(tool) ? [member] : []));

/** The innermost agent tool in which an agent runs. One that the outline lacks is told by a call of its name. */
export function agentToolAround({ outline, turns }: Trace, agent: string | undefined): string | undefined {
  if (agent === undefined || memberOf(outline, agent)) return agentToolsAround(outline, agent)[0];
  return turns.some(({ steps }) => steps.some(({ kind, name }) => kind === 'call' && name === agent))
    ? agent
    : undefined;
}

/** Whether an agent's work shows only in its requests: inside an agent tool, or where a side has saved no session. */
export const isUnsaved = ({ turns, traces }: View, agent: string | undefined): boolean =>
  turns.length === 0 || agentToolAround(traces.js, agent) !== undefined;

/** The same for one run by itself. */
export const savesNoSteps = (run: Trace, agent: string | undefined): boolean =>
  !run.hasSession || agentToolAround(run, agent) !== undefined;
