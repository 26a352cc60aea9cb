import { LlmAgent, type NodeContext, node, Workflow } from '@google/adk';

const survey = node(
  ({ state }: NodeContext, building: string) => {
    if (building === 'ruin') throw new Error('Nothing is left to survey.');
    state.set('rates', { per_room: 40 });
    return { building, rooms: 3 };
  },
  { name: 'survey' },
);

const valuer = new LlmAgent({ name: 'valuer', model: 'gemini-2.5-flash', instruction: 'Value it at {rates}.' });

export const rootAgent = new Workflow({ name: 'assessor', edges: [['START', survey, valuer]] });
