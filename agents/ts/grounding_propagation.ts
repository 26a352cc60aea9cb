import { AgentTool, GoogleSearchTool, LlmAgent } from '@google/adk';
import { feature } from './support/feature.ts';

const researcher = new LlmAgent({
  name: 'researcher',
  model: 'gemini-2.5-flash',
  description: 'Checks facts.',
  instruction: 'Check the fact.',
  tools: [new GoogleSearchTool()],
});

const options = { agent: researcher, propagateGroundingMetadata: true };

const research = new AgentTool(options);
feature(research, 'propagateGroundingMetadata');

export const rootAgent = new LlmAgent({
  name: 'columnist',
  model: 'gemini-2.5-flash',
  instruction: 'Write with sources.',
  tools: [research],
  afterModelCallback: ({ context: { state } }) => {
    state.set('has_sources', state.has('temp:_adk_grounding_metadata'));
    return undefined;
  },
});
