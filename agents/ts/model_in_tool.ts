import { FunctionTool, Gemini, LlmAgent, type LlmRequest, type LlmResponse } from '@google/adk';
import { z } from 'zod';

const expert = new Gemini({ useInteractionsApi: process.env.API === 'interactions' });

const ask = new FunctionTool({
  name: 'ask',
  description: 'Sends a request to the expert, and returns each response.',
  parameters: z.object({ fields: z.record(z.string(), z.unknown()), stream: z.boolean() }),
  execute: async ({ fields, stream }) => {
    const { after, ...rest } = structuredClone(fields);
    const request: LlmRequest = {
      model: 'gemini-2.5-pro',
      contents: [{ role: 'user', parts: [{ text: 'Well?' }] }],
      previousInteractionId: after as string | undefined,
      toolsDict: {},
      liveConnectConfig: {},
      ...rest,
    };
    // Each is copied at once, since the library may go on to change it.
    const responses: LlmResponse[] = [];
    const answer = stream ? expert.generateContentAsync(request, true) : expert.generateContentAsync(request);
    for await (const response of answer) responses.push(JSON.parse(JSON.stringify(response)));
    return { responses };
  },
});

export const rootAgent = new LlmAgent({
  name: 'relay',
  model: 'gemini-2.5-flash',
  instruction: 'Pass questions on.',
  tools: [ask],
});
