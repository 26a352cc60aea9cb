import { AgentTool, type BaseAgent, LlmAgent, LoopAgent, ParallelAgent, SequentialAgent } from '@google/adk';
import { z } from 'zod';
import { type Cue, callbacks } from './hooks.ts';
import type { Values } from './lines.ts';
import { prop } from './props.ts';
import { type Reply, type Stage, StandIn } from './stage.ts';

export interface Role {
  name?: string;
  kind?: keyof typeof KINDS;
  children?: Role[];
  /** The name of a tool, or an agent to be used as one. */
  tools?: (string | Role)[];
  replies?: Reply[];
  hooks?: Record<string, Cue[]>;
  inheritsModel?: boolean;
  typed?: boolean;
  /** Instructions that are given as functions. */
  computed?: Record<string, string>;
  /** Further fields of the agent. */
  options?: Values;
}

const KINDS = { sequence: SequentialAgent, loop: LoopAgent, parallel: ParallelAgent };

export function agentOf(stage: Stage, role: Role): BaseAgent {
  const { name = 'lead', kind, children = [], tools = [], replies = [], computed = {} } = role;
  const { ofAgent, ofLlmAgent } = callbacks(stage, role.hooks);
  const shared = { name, subAgents: children.map((child) => agentOf(stage, child)), ...ofAgent, ...role.options };
  if (kind) return new KINDS[kind](shared);
  return new LlmAgent({
    ...ofLlmAgent,
    ...shared,
    ...Object.fromEntries(Object.entries(computed).map(([field, text]) => [field, () => text])),
    model: role.inheritsModel ? undefined : new StandIn(stage, replies, `${name}-model`),
    outputSchema: role.typed ? z.object({ knots: z.int(), unit: z.string().default('kn') }) : undefined,
    tools: tools.map((tool) =>
      typeof tool === 'string' ? prop(stage, tool) : new AgentTool({ agent: agentOf(stage, tool) }),
    ),
  });
}
