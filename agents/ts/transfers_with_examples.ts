import { ExampleTool, LlmAgent } from '@google/adk';

const coin = new LlmAgent({
  name: 'coin',
  model: 'gemini-2.5-flash',
  description: 'Tosses a coin.',
  instruction: 'Toss a coin.',
});

const prizes = new LlmAgent({
  name: 'prizes',
  model: 'gemini-2.5-flash',
  description: 'Hands out prizes.',
  instruction: 'Hand out a prize.',
});

const example = {
  input: { role: 'user', parts: [{ text: 'Heads?' }] },
  output: [{ role: 'model', parts: [{ text: 'Try the coin stall.' }] }],
};

export const rootAgent = new LlmAgent({
  name: 'fairground',
  model: 'gemini-2.5-flash',
  description: 'Runs the fair.',
  instruction: 'Send guests to a stall.',
  subAgents: [coin, prizes],
  tools: [new ExampleTool([example])],
});
