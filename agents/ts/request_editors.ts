import {
  type BasePolicyEngine,
  Context,
  createSession,
  EXIT_LOOP,
  type Example,
  ExampleTool,
  FunctionTool,
  GlobalInstructionPlugin,
  InvocationContext,
  LlmAgent,
  type LlmRequest,
  PluginManager,
  type PolicyOutcome,
  SecurityPlugin,
  ToolConfirmation,
} from '@google/adk';
import type { Content } from '@google/genai';
import { z } from 'zod';

function invocation(userContent?: Content): InvocationContext {
  const session = createSession({ id: 'log', appName: 'harbour', state: { port: 'Leith' } });
  return new InvocationContext({ invocationId: 'now', session, userContent, pluginManager: new PluginManager() });
}

const requestOf = (fields: object): LlmRequest => ({
  contents: [],
  toolsDict: {},
  liveConnectConfig: {},
  ...structuredClone(fields),
});

const prepend = new FunctionTool({
  name: 'prepend',
  description: 'Puts a global instruction into a request.',
  parameters: z.object({ title: z.string(), text: z.string(), computed: z.boolean(), request: z.looseObject({}) }),
  execute: async ({ title, text, computed, request }) => {
    const llmRequest = requestOf(request);
    const callbackContext = new Context({ invocationContext: invocation() });
    await new GlobalInstructionPlugin(computed ? () => text : text).beforeModelCallback({
      callbackContext,
      llmRequest,
    });
    return { [title]: { instruction: llmRequest.config?.systemInstruction ?? null } };
  },
});

const fillForNode = new FunctionTool({
  name: 'fill_for_node',
  description: 'Fills a global instruction from the input of a node and the outputs before it.',
  parameters: z.object({ title: z.string(), text: z.string(), scope: z.looseObject({}) }),
  execute: async ({ title, text, scope }) => {
    const llmRequest = requestOf({});
    const callbackContext = new Context({ invocationContext: invocation().clone({ workflowInstructionScope: scope }) });
    await new GlobalInstructionPlugin(text).beforeModelCallback({ callbackContext, llmRequest });
    return { [title]: { instruction: llmRequest.config?.systemInstruction } };
  },
});

const illustrate = new FunctionTool({
  name: 'illustrate',
  description: 'Puts an example into a request.',
  parameters: z.object({
    title: z.string(),
    message: z.looseObject({}),
    example: z.looseObject({}),
    request: z.looseObject({}),
  }),
  execute: async ({ title, message, example, request }) => {
    const llmRequest = requestOf(request);
    const toolContext = new Context({ invocationContext: invocation(message) });
    await new ExampleTool([example as unknown as Example]).processLlmRequest({ toolContext, llmRequest });
    return { [title]: { instruction: llmRequest.config?.systemInstruction ?? null } };
  },
});

const police = new FunctionTool({
  name: 'police',
  description: 'Puts one call before a policy several times, with the answers yes, no or none.',
  parameters: z.object({ title: z.string(), outcome: z.string(), answers: z.array(z.string()) }),
  execute: async ({ title, outcome, answers }) => {
    let consulted = 0;
    const policyEngine: BasePolicyEngine = {
      async evaluate({ tool }) {
        consulted++;
        return { outcome: outcome as PolicyOutcome, reason: tool.name };
      },
    };
    const plugin = new SecurityPlugin(outcome ? { policyEngine } : undefined);
    const invocationContext = invocation();
    const steps: string[] = [];
    for (const answer of answers) {
      const toolConfirmation = answer === 'none' ? undefined : new ToolConfirmation({ confirmed: answer === 'yes' });
      const toolContext = new Context({ invocationContext, functionCallId: 'c1', toolConfirmation });
      const result = await plugin.beforeToolCallback({ tool: EXIT_LOOP, toolArgs: {}, toolContext });
      const asked = toolContext.actions.requestedToolConfirmations.c1?.hint ? ', asks' : '';
      const answerLeft = toolContext.toolConfirmation ? ', answer left' : '';
      steps.push(`${result ? Object.keys(result) : 'runs'}${asked}${answerLeft}`);
    }
    return { [title]: { steps, consulted } };
  },
});

export const rootAgent = new LlmAgent({
  name: 'editor',
  model: 'gemini-2.5-flash',
  instruction: 'Try the editors.',
  tools: [prepend, fillForNode, illustrate, police],
});
