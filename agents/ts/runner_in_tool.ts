import { FunctionTool, InMemoryRunner, isFinalResponse, LlmAgent, stringifyContent } from '@google/adk';
import { z } from 'zod';

const taster = new LlmAgent({ name: 'taster', model: 'gemini-2.5-flash', instruction: 'Judge the {dish}.' });

const secondOpinion = new FunctionTool({
  name: 'second_opinion',
  description: 'Asks a taster in private.',
  parameters: z.object({ dish: z.string() }),
  execute: async ({ dish }) => {
    const events = new InMemoryRunner({ agent: taster, appName: 'tasting' }).runEphemeral({
      userId: 'cook',
      newMessage: { role: 'user', parts: [{ text: 'Well?' }] },
      stateDelta: { dish },
    });
    const said: string[] = [];
    for await (const event of events) if (event.content && isFinalResponse(event)) said.push(stringifyContent(event));
    return { said };
  },
});

export const rootAgent = new LlmAgent({
  name: 'cook',
  model: 'gemini-2.5-flash',
  instruction: 'Cook dinner.',
  tools: [secondOpinion],
});
