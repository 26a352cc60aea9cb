import { FunctionTool, Gemini, LlmAgent } from '@google/adk';

const stampCard = new FunctionTool({
  name: 'stamp_card',
  description: 'Adds a stamp to the card.',
  execute: (_args, context) => {
    const stamps = (context?.state.get<number>('stamps') ?? 0) + 1;
    context?.state.set('stamps', stamps);
    return { stamps };
  },
});

export const rootAgent = new LlmAgent({
  name: 'counter',
  model: new Gemini({ model: 'gemini-2.5-flash', useInteractionsApi: true }),
  instruction: 'Keep the loyalty card.',
  tools: [stampCard],
});
