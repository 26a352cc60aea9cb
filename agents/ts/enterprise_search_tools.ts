import {
  ENTERPRISE_WEB_SEARCH,
  LlmAgent,
  SequentialAgent,
  type SingleBeforeModelCallback,
  VertexAiSearchTool,
} from '@google/adk';

// The client refuses these tools outside Vertex AI, so the request is read here and never sent.
const keepTools: SingleBeforeModelCallback = ({ context, request }) => {
  context.state.set(context.agentName, request.config?.tools);
  return { content: { role: 'model', parts: [{ text: 'Noted.' }] } };
};

const shelves = new VertexAiSearchTool({
  searchEngineId: 'library',
  dataStoreSpecs: [{ dataStore: 'stores/maps' }],
  filter: 'year > 1900',
  maxResults: 3,
});

export const rootAgent = new SequentialAgent({
  name: 'research',
  subAgents: Object.entries({ web: ENTERPRISE_WEB_SEARCH, archive: shelves }).map(
    ([name, tool]) =>
      new LlmAgent({
        name,
        model: 'gemini-2.5-flash',
        instruction: 'Look it up.',
        tools: [tool],
        beforeModelCallback: keepTools,
      }),
  ),
});
