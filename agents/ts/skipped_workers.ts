import { type Context, LlmAgent, ParallelAgent } from '@google/adk';

const onlyIfNeeded = ({ agentName, state }: Context) =>
  state.get<string[]>('needed')?.includes(agentName) ? undefined : { role: 'model', parts: [{ text: 'Not needed.' }] };

const plumber = new LlmAgent({
  name: 'plumber',
  model: 'gemini-2.5-flash',
  instruction: 'Mend the pipe.',
  beforeAgentCallback: onlyIfNeeded,
});

const roofer = new LlmAgent({
  name: 'roofer',
  model: 'gemini-2.5-flash',
  instruction: 'Mend the roof.',
  beforeAgentCallback: onlyIfNeeded,
});

export const rootAgent = new ParallelAgent({ name: 'repair_crew', subAgents: [plumber, roofer] });
