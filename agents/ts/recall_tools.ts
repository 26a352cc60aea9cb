// Shows what the built-in tools for memory and artifacts add to a request, given services of the application's own.

import {
  type BaseMemoryService,
  Context,
  createEvent,
  createSession,
  InMemoryMemoryService,
  InvocationContext,
  LlmAgent,
  type LlmRequest,
  LOAD_ARTIFACTS,
  LOAD_MEMORY,
  type MemoryEntry,
  PluginManager,
  PRELOAD_MEMORY,
} from '@google/adk';
import type { Content, Part, Tool } from '@google/genai';
import { rowsTool } from './support/labelled-rows.ts';

interface Row {
  tool: keyof typeof TOOLS;
  /** What the service finds. Without it there is no service. */
  memories?: MemoryEntry[] | 'fails';
  message?: Part[];
  mentions?: string[];
}

interface Diary {
  sessions: Record<string, (Content | null)[]>;
  query: string;
}

const TOOLS = { preload: PRELOAD_MEMORY, load: LOAD_MEMORY, artifacts: LOAD_ARTIFACTS };

function contextOf({ memories, message = [{ text: 'Boats?' }] }: Row): Context {
  const memoryService: BaseMemoryService | undefined = memories && {
    addSessionToMemory: async () => {},
    searchMemory: async () => {
      if (memories === 'fails') throw new Error('The index is down.');
      return { memories };
    },
  };
  const invocationContext = new InvocationContext({
    invocationId: 'visit',
    agent: rootAgent,
    session: createSession({ id: 'visit', appName: 'diary', userId: 'kim' }),
    userContent: { role: 'user', parts: message },
    memoryService,
    pluginManager: new PluginManager(),
  });
  return new Context({ invocationContext });
}

async function prepare(row: Row) {
  const llmRequest: LlmRequest = { contents: [], toolsDict: {}, liveConnectConfig: {} };
  await TOOLS[row.tool].processLlmRequest({ toolContext: contextOf(row), llmRequest });
  const added = String(llmRequest.config?.systemInstruction ?? '');
  const declarations = ((llmRequest.config?.tools ?? []) as Tool[]).flatMap((tool) => tool.functionDeclarations ?? []);
  return {
    adds_text: added !== '',
    quoted: /<PAST_CONVERSATIONS>\n(.*)\n<\/PAST/s.exec(added)?.[1]?.split('\n') ?? [],
    declared: declarations.map(
      ({ name, description, parameters }) => `${name} ${Boolean(description)} ${parameters?.type}`,
    ),
  };
}

async function call(row: Row) {
  const result = await TOOLS[row.tool].runAsync({ args: { query: 'boat' }, toolContext: contextOf(row) });
  return { holds: row.mentions?.filter((word) => JSON.stringify(result).includes(word)) ?? [] };
}

async function search({ sessions, query }: Diary) {
  const service = new InMemoryMemoryService();
  const owner = { appName: 'diary', userId: 'kim' };
  for (const [id, contents] of Object.entries(sessions)) {
    const events = contents.map((content) => createEvent({ author: id, content: content ?? undefined }));
    await service.addSessionToMemory(createSession({ ...owner, id, events }));
  }
  const { memories } = await service.searchMemory({ ...owner, query });
  return memories.map(({ author, content, timestamp }) => ({
    author,
    parts: content.parts?.length,
    dated: Boolean(timestamp),
  }));
}

export const rootAgent: LlmAgent = new LlmAgent({
  name: 'archivist',
  model: 'gemini-2.5-flash',
  instruction: 'Mind the archive.',
  tools: [
    rowsTool('prepare_each', 'Lets tools add to a request.', prepare),
    rowsTool('call_each', 'Calls tools.', call),
    rowsTool('search_each', 'Searches diaries.', search),
  ],
});
