import { FunctionTool, LlmAgent, RemoteA2AAgent, SequentialAgent } from '@google/adk';
import { z } from 'zod';

const findParcel = new FunctionTool({
  name: 'find_parcel',
  description: 'Looks a parcel up.',
  parameters: z.object({ owner: z.string() }),
  execute: ({ owner }) => ({ owner, insured: true }),
});

const clerk = new LlmAgent({ name: 'clerk', model: 'gemini-2.5-flash', instruction: 'Find it.', tools: [findParcel] });

const courier = new RemoteA2AAgent({
  name: 'courier',
  description: 'Tracks parcels.',
  agentCard: process.env.PARITY_PEER_CARD,
});

export const rootAgent = new SequentialAgent({ name: 'post_office', subAgents: [clerk, courier] });
