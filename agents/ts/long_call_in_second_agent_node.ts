import { LlmAgent, LongRunningFunctionTool, Workflow } from '@google/adk';

const sendToLab = new LongRunningFunctionTool({
  name: 'send_to_lab',
  description: 'Sends the sample to the lab, which answers later.',
  execute: () => {},
});

const nurse = new LlmAgent({ name: 'nurse', model: 'gemini-2.5-flash', instruction: 'Take a sample.' });

const vet = new LlmAgent({
  name: 'vet',
  model: 'gemini-2.5-flash',
  instruction: 'Have the sample tested.',
  tools: [sendToLab],
});

export const rootAgent = new Workflow({ name: 'surgery', edges: [['START', nurse, vet]] });
