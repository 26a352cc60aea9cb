import { BaseExampleProvider, type Example, ExampleTool, LlmAgent } from '@google/adk';

class Weighings extends BaseExampleProvider {
  getExamples(query: string): Example[] {
    const output = [
      { role: 'model', parts: [{ functionCall: { name: 'weigh', args: { item: query, times: 2 } } }] },
      { role: 'user', parts: [{ functionResponse: { name: 'weigh', response: { grams: 40 } } }] },
      { role: 'model', parts: [{ text: 'Light.' }] },
    ];
    return [{ input: { role: 'user', parts: [{ text: `Weigh ${query}` }] }, output }];
  }
}

export const rootAgent = new LlmAgent({
  name: 'scales',
  model: 'gemini-2.5-flash',
  instruction: 'Weigh things.',
  tools: [new ExampleTool(new Weighings())],
});
