import { LlmAgent } from '@google/adk';

export const rootAgent = new LlmAgent({
  name: 'barber',
  model: 'gemini-2.5-flash',
  instruction: 'Cut hair.',
  afterAgentCallback: [
    ({ state }) => void state.set('visits', (state.get<number>('visits') ?? 0) + 1),
    ({ state }) =>
      Number(state.get('visits')) > 1 ? { role: 'model', parts: [{ text: 'The next one is free.' }] } : undefined,
    ({ state }) => void state.set('stranger_at', state.get('visits')),
  ],
});
