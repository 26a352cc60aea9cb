import type { AgentCard } from '@a2a-js/sdk';

/** The smallest A2A 0.3 card that both runtimes accept. */
export function agentCard(agent: Pick<AgentCard, 'name' | 'description' | 'url'>, streaming: boolean): AgentCard {
  return {
    ...agent,
    version: '1.0.0',
    protocolVersion: '0.3.0',
    preferredTransport: 'JSONRPC',
    capabilities: { streaming },
    defaultInputModes: ['text/plain'],
    defaultOutputModes: ['text/plain'],
    skills: [],
  };
}
