import { LlmAgent, RemoteA2AAgent, SequentialAgent } from '@google/adk';

const clerk = new LlmAgent({ name: 'clerk', model: 'gemini-2.5-flash', instruction: 'Find the number.' });

const courier = new RemoteA2AAgent({
  name: 'courier',
  description: 'Tracks parcels.',
  agentCard: process.env.PARITY_PEER_CARD,
});

export const rootAgent = new SequentialAgent({ name: 'post_office', subAgents: [clerk, courier] });
