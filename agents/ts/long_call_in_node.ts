import { LlmAgent, LongRunningFunctionTool, type NodeContext, node, Workflow } from '@google/adk';

const takeSample = node(
  ({ state }: NodeContext) => {
    state.set('samples', (state.get<number>('samples') ?? 0) + 1);
    return 'a blood sample';
  },
  { name: 'take_sample' },
);

const sendToLab = new LongRunningFunctionTool({
  name: 'send_to_lab',
  description: 'Sends the sample to the lab, which answers later.',
  execute: () => {},
});

const vet = new LlmAgent({
  name: 'vet',
  model: 'gemini-2.5-flash',
  instruction: 'Have the sample tested.',
  tools: [sendToLab],
});

export const rootAgent = new Workflow({ name: 'surgery', edges: [['START', takeSample, vet]] });
