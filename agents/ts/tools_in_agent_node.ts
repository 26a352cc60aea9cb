import { FunctionTool, LlmAgent, Workflow } from '@google/adk';

const readGauge = new FunctionTool({
  name: 'read_gauge',
  description: 'Reads the rain gauge.',
  execute: () => ({ mm: 4 }),
});

const signOff = new FunctionTool({
  name: 'sign_off',
  description: 'Ends the watch without another word.',
  execute: (_args, context) => {
    if (context) context.actions.skipSummarization = true;
    return { signed_off: true };
  },
});

const observer = new LlmAgent({
  name: 'observer',
  model: 'gemini-2.5-flash',
  instruction: 'Report the rain.',
  tools: [readGauge, signOff],
});

export const rootAgent = new Workflow({ name: 'weather_station', edges: [['START', observer]] });
