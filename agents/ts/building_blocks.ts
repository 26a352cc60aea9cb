import {
  AgentTool,
  App,
  BaseExampleProvider,
  BasePlugin,
  BaseToolset,
  BuiltInCodeExecutor,
  ConsolidateContextTool,
  Context,
  createEvent,
  createResumabilityConfig,
  createSession,
  EXIT_LOOP,
  ExampleTool,
  FunctionTool,
  GlobalInstructionPlugin,
  getUserChoiceTool,
  InMemoryRunner,
  InMemorySessionService,
  InvocationContext,
  isAgentTool,
  isApp,
  isBaseAgent,
  isBaseExampleProvider,
  isBaseTool,
  isBaseToolset,
  isFunctionTool,
  isLlmAgent,
  isLoopAgent,
  isParallelAgent,
  isRoutedAgent,
  isRunner,
  isSequentialAgent,
  LlmAgent,
  type LlmAgentConfig,
  type LlmRequest,
  LongRunningFunctionTool,
  LoopAgent,
  ParallelAgent,
  PluginManager,
  RoutedAgent,
  Runner,
  requestInputTool,
  requireAgent,
  SequentialAgent,
} from '@google/adk';
import { z } from 'zod';
import { isDeliberate } from './support/deliberate.ts';

class Idle extends BasePlugin {}

type AroundAgent = Parameters<BasePlugin['beforeAgentCallback']>[0];

class Greeter extends BasePlugin {
  override async beforeAgentCallback({ agent, callbackContext }: AroundAgent) {
    return { parts: [{ text: `Hello ${agent.name} in ${callbackContext.invocationId}` }] };
  }

  override async afterAgentCallback({ agent, callbackContext }: AroundAgent) {
    return { parts: [{ text: `Bye ${agent.name} in ${callbackContext.invocationId}` }] };
  }
}

class Doorman extends BasePlugin {
  override async beforeRunCallback() {
    return { role: 'model', parts: [{ text: 'Closed.' }] };
  }
}

class NoExamples extends BaseExampleProvider {
  getExamples() {
    return [];
  }
}

class NoTools extends BaseToolset {
  async getTools() {
    return [];
  }

  async close() {}
}

const agent = (name = 'mate', fields: Partial<LlmAgentConfig> = {}) => new LlmAgent({ name, ...fields });
const routed = (agents: RoutedAgent['subAgents'] | Record<string, LlmAgent>) =>
  new RoutedAgent({ name: 'desk', agents, router: () => 'day' });

function sound() {
  return {};
}

function callbackContext(): Context {
  const session = createSession({ id: 'log', appName: 'harbour' });
  const pluginManager = new PluginManager();
  return new Context({ invocationContext: new InvocationContext({ invocationId: 'now', session, pluginManager }) });
}

function cloned(original: RoutedAgent) {
  const copy = original.clone();
  return copy.subAgents.map((each) => [each.name, each.parentAgent === copy, original.subAgents.includes(each)]);
}

const SAMPLES: Record<string, () => unknown> = {
  null: () => null,
  text: () => 'mate',
  object: () => ({}),
  llm_agent: agent,
  sequence: () => new SequentialAgent({ name: 'line' }),
  loop: () => new LoopAgent({ name: 'ring' }),
  parallel: () => new ParallelAgent({ name: 'fan' }),
  routed: () => routed([agent()]),
  app: () => new App({ name: 'harbour', rootAgent: agent() }),
  runner: () => new InMemoryRunner({ agent: agent() }),
  function_tool: () => new FunctionTool({ description: '', execute: sound }),
  agent_tool: () => new AgentTool({ agent: agent() }),
  toolset: () => new NoTools([]),
  examples: () => new NoExamples(),
};

const GUARDS = {
  agent: isBaseAgent,
  llm_agent: isLlmAgent,
  sequence: isSequentialAgent,
  loop: isLoopAgent,
  parallel: isParallelAgent,
  routed: isRoutedAgent,
  app: isApp,
  runner: isRunner,
  tool: isBaseTool,
  function_tool: isFunctionTool,
  agent_tool: isAgentTool,
  toolset: isBaseToolset,
  examples: isBaseExampleProvider,
};

const ATTEMPTS: Record<string, (value: string) => unknown> = {
  kinds_of: (sample) => Object.entries(GUARDS).flatMap(([kind, is]) => (is(SAMPLES[sample]?.()) ? [kind] : [])),
  agent_named: (name) => agent(name).name,
  app_named: (name) => new App({ name, rootAgent: agent() }).name,
  app_without_agent: () => new App({ name: 'harbour', rootAgent: null as never }).name,
  agent_with_settings: (json) => agent('mate', { generateContentConfig: JSON.parse(json) }).generateContentConfig,
  agent_defaults: () => {
    const { disallowTransferToParent, disallowTransferToPeers, includeContents, generateContentConfig } = agent();
    return [disallowTransferToParent, disallowTransferToPeers, includeContents, generateContentConfig];
  },
  given_parent: () => agent('mate', { parentAgent: agent('skipper') }).rootAgent.name,
  second_parent: () => {
    const subAgents = [agent()];
    return ['skipper', 'pilot'].map((name) => agent(name, { subAgents }).name);
  },
  clone_with_parent: () => agent().clone({ parentAgent: agent('skipper') }).name,
  clone_of_child: () => agent('mate', { parentAgent: agent('skipper') }).clone().rootAgent.name,
  clone_shares_lists: () => {
    const original = agent('mate', { tools: [EXIT_LOOP] });
    const tools = [getUserChoiceTool];
    const copies = [original.clone(), original.clone({ name: 'twin' })];
    return [...copies.map((copy) => copy.tools === original.tools), original.clone({ tools }).tools === tools];
  },
  clone_of_routed_list: () => cloned(routed([agent('day')])),
  clone_of_routed_map: () => cloned(routed({ day: agent('early') })),
  resumable: (json) => createResumabilityConfig(JSON.parse(json)).isResumable,
  runner_without_agent: () => new Runner({ appName: 'harbour', sessionService: new InMemorySessionService() }).appName,
  runner_in_memory: () => {
    const runner = new InMemoryRunner({ agent: agent(), plugins: [new Idle('idle')] });
    return [runner.appName, !!runner.artifactService, !!runner.memoryService, runner.pluginManager.hasPlugins];
  },
  runner_of_app: () => {
    const app = new App({ name: 'harbour', rootAgent: agent(), resumabilityConfig: { isResumable: true } });
    const runner = new InMemoryRunner({ app });
    return [runner.appName, runner.resumabilityConfig?.isResumable, runner.pluginManager.hasPlugins];
  },
  plugins_named: (names) => new PluginManager(names.split(',').map((name) => new Idle(name))).getPlugin('b')?.name,
  agent_hooks_called: async () => {
    const manager = new PluginManager([new Greeter('greeter')]);
    const given = { agent: agent(), callbackContext: callbackContext() };
    const said = [await manager.runBeforeAgentCallback(given), await manager.runAfterAgentCallback(given)];
    return said.map((content) => content?.parts?.[0]?.text);
  },
  agent_tool_result_on_vertex: (kind) => {
    const tool = new AgentTool({
      agent: agent('mate', kind === 'typed' ? { outputSchema: z.object({ knots: z.int() }) } : {}),
    });
    const { env } = process;
    process.env = { ...env, GOOGLE_GENAI_USE_VERTEXAI: 'true' };
    try {
      return tool._getDeclaration().response?.type;
    } finally {
      process.env = env;
    }
  },
  global_instruction_name: () => new GlobalInstructionPlugin('Be brief.').name,
  tool_named_by_function: () => new FunctionTool({ description: '', execute: sound }).name,
  job_without_description: () =>
    new LongRunningFunctionTool({ description: '', execute: sound })._getDeclaration().description,
  built_in_descriptions: () =>
    [EXIT_LOOP, getUserChoiceTool, requestInputTool].map((tool) => !!tool._getDeclaration()?.description),
  consolidation_declared: () => {
    const { name, description, parameters } = new ConsolidateContextTool()._getDeclaration();
    const detail = parameters?.properties?.detail;
    return [name, !!description, parameters?.type, detail?.type, !!detail?.description];
  },
  example_tool: () => {
    const { name, description } = new ExampleTool([]);
    return [name, description];
  },
  example_tool_called: () => new ExampleTool([]).runAsync({ args: {}, toolContext: callbackContext() }),
  confirmation_outside_a_call: () => callbackContext().requestConfirmation({ hint: 'Sure?' }),
  credential_outside_a_call: () =>
    callbackContext().requestCredential({
      credentialKey: 'gate',
      authScheme: { type: 'apiKey', in: 'header', name: 'key' },
    }),
  agent_of_a_bare_invocation: () => requireAgent(callbackContext().invocationContext).name,
  executor_for_composed_calls: async (given) => {
    const own = given === 'own' ? new BuiltInCodeExecutor() : undefined;
    const mate = agent('mate', { model: 'gemini-2.5-flash', codeExecutor: own });
    const runner = new InMemoryRunner({ agent: mate, plugins: [new Doorman('doorman')] });
    const newMessage = { role: 'user', parts: [{ text: 'Go' }] };
    const events = runner.runEphemeral({ userId: 'ann', newMessage, runConfig: { supportCfc: true } });
    while (!(await events.next()).done);
    return [mate.codeExecutor instanceof BuiltInCodeExecutor, mate.codeExecutor === own];
  },
  request_for_a_sequence: async () => {
    const userContent = { role: 'user', parts: [{ text: 'Go' }] };
    const context = new InvocationContext({
      invocationId: 'now',
      agent: new SequentialAgent({ name: 'line', subAgents: [agent()] }),
      session: createSession({
        id: 'log',
        appName: 'harbour',
        events: [createEvent({ author: 'user', content: userContent })],
      }),
      pluginManager: new PluginManager(),
    });
    const request: LlmRequest = { contents: [], toolsDict: {}, liveConnectConfig: {} };
    let [events, crashes] = [0, 0];
    for (const processor of agent().requestProcessors) {
      try {
        for await (const _ of processor.runAsync(context, request)) events++;
      } catch {
        crashes++;
      }
    }
    return { events, crashes, contents: request.contents.length, tools: Object.keys(request.toolsDict) };
  },
  blank_event: () => {
    const { invocationId, actions } = createEvent({ author: 'mate' });
    return [
      invocationId,
      actions.stateDelta,
      actions.artifactDelta,
      actions.requestedAuthConfigs,
      actions.requestedToolConfirmations,
    ];
  },
};

const attempt = new FunctionTool({
  name: 'attempt',
  description: 'Builds something from the library and says what came of it.',
  parameters: z.object({ title: z.string(), value: z.string() }),
  execute: async ({ title, value }) => {
    try {
      return { [title]: { made: (await ATTEMPTS[title]?.(value)) ?? null } };
    } catch (error) {
      return { [title]: { refused: isDeliberate(error) } };
    }
  },
});

export const rootAgent = new LlmAgent({
  name: 'shipwright',
  model: 'gemini-2.5-flash',
  instruction: 'Try the parts.',
  tools: [attempt],
});
