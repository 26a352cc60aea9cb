import { RemoteA2AAgent } from '@google/adk';

export const rootAgent = new RemoteA2AAgent({
  name: 'courier',
  description: 'Tracks parcels.',
  agentCard: 'no-such-card.json',
});
