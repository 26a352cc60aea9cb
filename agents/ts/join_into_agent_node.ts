import { JoinNode, LlmAgent, node, Workflow } from '@google/adk';

const wind = node(() => 'gale', { name: 'wind' });
const tide = node(() => 'ebb', { name: 'tide' });
const sky = node(() => 'clear', { name: 'sky' });
const swell = node(() => 'heavy', { name: 'swell' });
const readings = new JoinNode({ name: 'readings' });

const presenter = new LlmAgent({ name: 'presenter', model: 'gemini-2.5-flash', instruction: 'Give the forecast.' });

export const rootAgent = new Workflow({
  name: 'forecast',
  edges: [['START', [wind, tide, sky, swell], readings, presenter]],
});
