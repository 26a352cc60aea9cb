// Uses the helpers behind tools and models one by one, as the author of a toolset would.

import {
  AuthCredentialTypes,
  AuthHandler,
  Context,
  createSession,
  FunctionTool,
  Gemini,
  generateClientFunctionCallId,
  InvocationContext,
  isBaseLlm,
  LlmAgent,
  type LlmRequest,
  LoadSkillResourceTool,
  PluginManager,
  SkillToolset,
  State,
} from '@google/adk';
import { z } from 'zod';
import { rowsTool } from './support/labelled-rows.ts';

const RANDOM_ID = /^adk-[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/;
const BINARY = 'Binary file detected. The content has been injected into the conversation history for you to analyze.';

const SAMPLES: Record<string, () => unknown> = {
  null: () => null,
  nothing: () => undefined,
  name: () => 'gemini-9',
  lookalike: () => ({ model: 'gemini-9' }),
  model: () => new Gemini({ model: 'gemini-9' }),
};

function toolContext(): Context {
  const session = createSession({ id: 'batch', appName: 'bakery' });
  const pluginManager = new PluginManager();
  return new Context({ invocationContext: new InvocationContext({ invocationId: 'now', session, pluginManager }) });
}

const emptyRequest = (): LlmRequest => ({ contents: [], toolsDict: {}, liveConnectConfig: {} });

/** `crypto` lists what the platform's `crypto` has: a page without HTTPS lacks `randomUUID`. */
function makeIds({ crypto: offered }: { crypto: ('randomUUID' | 'getRandomValues')[] }) {
  const [real, property] = [globalThis.crypto, Object.getOwnPropertyDescriptor(globalThis, 'crypto') ?? {}];
  const value = Object.fromEntries(offered.map((name) => [name, real[name].bind(real)]));
  Object.defineProperty(globalThis, 'crypto', { value, configurable: true });
  try {
    return new Set(Array.from({ length: 20 }, generateClientFunctionCallId).filter((id) => RANDOM_ID.test(id))).size;
  } finally {
    Object.defineProperty(globalThis, 'crypto', property);
  }
}

async function attach({ skill, path = '' }: { skill?: string; path?: string }) {
  const files = { 'crust.png': Buffer.from([0xff, 0]), 'notes.md': 'Knead.' };
  const frontmatter = { name: 'rye', description: 'A loaf.' };
  const toolset = new SkillToolset([{ frontmatter, instructions: '', resources: { assets: files } }]);
  const [tool, llmRequest] = [new LoadSkillResourceTool(toolset), emptyRequest()];
  const functionResponse = { name: tool.name, response: { skill_name: skill, path, status: BINARY } };
  if (skill) llmRequest.contents.push({ role: 'user', parts: [{ functionResponse }] });
  await tool.processLlmRequest({ toolContext: toolContext(), llmRequest });
  return llmRequest.contents.slice(1).map(({ parts }) => parts?.at(-1)?.inlineData?.mimeType);
}

async function declare({ names, tools }: { names: string[]; tools?: object[] }) {
  const llmRequest = { ...emptyRequest(), config: { tools: structuredClone(tools) } } as LlmRequest;
  for (const name of names) {
    const tool = new FunctionTool({ name, description: 'Bakes.', execute: () => ({}) });
    await tool.processLlmRequest({ toolContext: toolContext(), llmRequest });
  }
  return llmRequest.config?.tools?.map((each) =>
    'functionDeclarations' in each ? each.functionDeclarations?.map(({ name }) => name).join(' ') : 'built in',
  );
}

function write({ ref, value }: { ref: string; value: unknown }) {
  const schema = z.object({ 'a/b': z.string(), label: z.string().meta({ $ref: ref }) });
  try {
    new State({}, {}, schema).set('label', value);
    return 'written';
  } catch (error) {
    return (error as Error).name;
  }
}

function link({ key }: { key?: string }) {
  const rawAuthCredential = key ? { authType: AuthCredentialTypes.API_KEY, apiKey: key } : undefined;
  const authScheme = { type: 'apiKey', in: 'header', name: 'key' } as const;
  return new AuthHandler({ authScheme, rawAuthCredential, credentialKey: 'gate' }).generateAuthUri()?.apiKey;
}

export const rootAgent = new LlmAgent({
  name: 'fitter',
  model: 'gemini-2.5-flash',
  instruction: 'Try the parts.',
  tools: [
    rowsTool('tell_models', 'Says which values are models.', ({ sample }: { sample: string }) =>
      isBaseLlm(SAMPLES[sample]?.()),
    ),
    rowsTool('make_ids', 'Counts the distinct random ids among twenty.', makeIds),
    rowsTool('attach_each', 'Lists the files that a skill adds to requests.', attach),
    rowsTool('declare_each', 'Declares tools in requests.', declare),
    rowsTool('write_each', 'Writes to text fields whose schema has a reference.', write),
    rowsTool('link_each', 'Asks for sign-in links without an OAuth client.', link),
  ],
});
