import { AgentTool, FunctionTool, LlmAgent } from '@google/adk';

const pickDialect = new FunctionTool({
  name: 'pick_dialect',
  description: 'Notes which dialect this turn is in.',
  execute: (_input, context) => {
    context?.state.set('temp:dialect', 'Scots');
    return { noted: true };
  },
});

const translator = new LlmAgent({
  name: 'translator',
  description: 'Translates a phrase.',
  model: 'gemini-2.5-flash',
  instruction: 'Translate into this dialect: {temp:dialect?}.',
});

export const rootAgent = new LlmAgent({
  name: 'guide',
  model: 'gemini-2.5-flash',
  instruction: 'Pick the dialect, then have the phrase translated.',
  tools: [pickDialect, new AgentTool({ agent: translator })],
});
