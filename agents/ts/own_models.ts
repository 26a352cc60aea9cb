import {
  BaseLlm,
  FunctionTool,
  LLMRegistry,
  LlmAgent,
  type LlmRequest,
  type LlmResponse,
  RoutedLlm,
} from '@google/adk';
import { z } from 'zod';

class Outage extends Error {}

/** Its name says how it behaves: `down…` fails at once, and `cut…` after its first response. */
class Parrot extends BaseLlm {
  static override readonly supportedModels = ['parrot-.*', /macaw-\d+/i];

  async *generateContentAsync(_request: LlmRequest, stream?: boolean): AsyncGenerator<LlmResponse, void> {
    if (this.model.startsWith('down')) throw new Outage(this.model);
    yield { content: { role: 'model', parts: [{ text: stream ? `${this.model} streams` : this.model }] } };
    if (this.model.startsWith('cut')) throw new Outage(this.model);
  }

  connect(): never {
    throw new Error('A parrot has no live mode.');
  }
}

class Raven extends Parrot {
  static override readonly supportedModels = ['parrot-.*'];
}

const register = new FunctionTool({
  name: 'register',
  description: 'Registers a kind of model.',
  parameters: z.object({ kind: z.enum(['Parrot', 'Raven']) }),
  execute: ({ kind }) => {
    LLMRegistry.register({ Parrot, Raven }[kind]);
    return { registered: kind };
  },
});

function kindOf(name: string): string {
  try {
    return LLMRegistry.resolve(name).name;
  } catch (error) {
    if (error instanceof TypeError) throw error;
    return 'unknown';
  }
}

const resolve = new FunctionTool({
  name: 'resolve',
  description: 'Says which kind of model serves each name.',
  parameters: z.object({ names: z.array(z.string()) }),
  execute: ({ names }) => Object.fromEntries(names.map((name) => [name, kindOf(name)])),
});

const resolveOthers = new FunctionTool({
  name: 'resolve_others',
  description: 'Builds a model for each of a range of numbered names.',
  parameters: z.object({ first: z.int(), count: z.int() }),
  execute: ({ first, count }) => ({
    last: Array.from({ length: count }, (_, index) => LLMRegistry.newLlm(`macaw-${first + index}`).model).at(-1),
  }),
});

const route = new FunctionTool({
  name: 'route',
  description: 'Asks models in the order of the picks.',
  parameters: z.object({ names: z.array(z.string()), picks: z.array(z.string()), label: z.string() }),
  execute: async ({ names, picks, label }) => {
    const models = names.map((model) => new Parrot({ model }));
    const failures: string[] = [];
    const routed = new RoutedLlm({
      ...(label
        ? { models: Object.fromEntries(models.map((each) => [each.model, each])), modelName: label }
        : { models }),
      router: (_models, _request, failure) => {
        if (failure) failures.push(`${(failure.lastError as Error).message} of ${[...failure.failedKeys].join(' ')}`);
        return picks[failures.length];
      },
    });
    const said: unknown[] = [];
    let outcome = 'answered';
    try {
      const request = { contents: [], toolsDict: {}, liveConnectConfig: {} };
      for await (const { content } of routed.generateContentAsync(request, true)) said.push(content?.parts?.[0]?.text);
    } catch (error) {
      if (error instanceof TypeError) throw error;
      if (error instanceof Outage) outcome = `${error.message} failed`;
      else outcome = /not found/.test(String(error)) ? 'no such model' : 'no pick';
    }
    return { name: routed.model, said, failures, outcome };
  },
});

export const rootAgent = new LlmAgent({
  name: 'dispatcher',
  model: 'gemini-2.5-flash',
  instruction: 'Pick the models.',
  tools: [register, resolve, resolveOthers, route],
});
