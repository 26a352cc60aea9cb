import { GOOGLE_MAPS_GROUNDING, GOOGLE_SEARCH, LlmAgent, SequentialAgent, URL_CONTEXT } from '@google/adk';

export const rootAgent = new SequentialAgent({
  name: 'trip',
  subAgents: Object.entries({ searcher: GOOGLE_SEARCH, reader: URL_CONTEXT, mapper: GOOGLE_MAPS_GROUNDING }).map(
    ([name, tool]) => new LlmAgent({ name, model: 'gemini-2.5-flash', instruction: 'Plan the trip.', tools: [tool] }),
  ),
});
