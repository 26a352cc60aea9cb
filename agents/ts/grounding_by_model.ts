import {
  type BaseTool,
  type Context,
  ENTERPRISE_WEB_SEARCH,
  FunctionTool,
  GOOGLE_MAPS_GROUNDING,
  GOOGLE_SEARCH,
  isGemini2OrAbove,
  LlmAgent,
  type LlmRequest,
  URL_CONTEXT,
  VertexAiSearchTool,
  type VertexAiSearchToolParams,
  VertexRagRetrievalTool,
} from '@google/adk';
import { z } from 'zod';
import { withVariables } from './support/variables.ts';

const SOURCES = {
  search: GOOGLE_SEARCH,
  maps: GOOGLE_MAPS_GROUNDING,
  pages: URL_CONTEXT,
  enterprise: ENTERPRISE_WEB_SEARCH,
  archive: new VertexAiSearchTool({ dataStoreId: 'stores/maps' }),
  shared_archive: new VertexAiSearchTool({ dataStoreId: 'stores/maps', bypassMultiToolsLimit: true }),
  corpus: new VertexRagRetrievalTool({ ragCorpora: ['corpora/tides'], similarityTopK: 2 }),
};

async function offered(tool: BaseTool, toolContext: Context, model: string, beside: boolean, check: boolean) {
  const llmRequest: LlmRequest = { model, contents: [], toolsDict: {}, liveConnectConfig: {} };
  if (beside) llmRequest.config = { tools: [{ codeExecution: {} }] };
  try {
    await withVariables({ ADK_DISABLE_GEMINI_MODEL_ID_CHECK: String(!check) }, () =>
      tool.processLlmRequest({ toolContext, llmRequest }),
    );
    return llmRequest.config?.tools ?? [];
  } catch (error) {
    if (error instanceof TypeError) throw error;
    return 'refused';
  }
}

const offer = new FunctionTool({
  name: 'offer',
  description: 'Says what each source adds to a request for this model.',
  parameters: z.object({ model: z.string(), beside: z.boolean(), check: z.boolean() }),
  execute: async ({ model, beside, check }, context) => {
    const result: Record<string, unknown> = {};
    for (const [key, tool] of Object.entries(SOURCES))
      result[key] = { name: tool.name, tools: await offered(tool, context as Context, model, beside, check) };
    return result;
  },
});

const openArchive = new FunctionTool({
  name: 'open_archive',
  description: 'Says whether these settings describe an archive.',
  parameters: z.object({ settings: z.record(z.string(), z.unknown()) }),
  execute: ({ settings }) => {
    try {
      new VertexAiSearchTool(settings as unknown as VertexAiSearchToolParams);
      return { refused: false };
    } catch {
      return { refused: true };
    }
  },
});

const areRecent = new FunctionTool({
  name: 'are_recent',
  description: 'Picks the models that are Gemini 2 or later.',
  parameters: z.object({ models: z.array(z.string()) }),
  execute: ({ models }) => ({ recent: models.filter(isGemini2OrAbove) }),
});

export const rootAgent = new LlmAgent({
  name: 'librarian',
  model: 'gemini-2.5-flash',
  instruction: 'Try the sources.',
  tools: [offer, openArchive, areRecent],
});
