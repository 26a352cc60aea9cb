// Connects through a transport that throws what the script describes, and sends nothing.

import { FunctionTool, LlmAgent, MCPToolset } from '@google/adk';
import { z } from 'zod';

type Fault = { message?: string; errors?: Fault[]; cause?: Fault | 'itself'; value?: unknown };

function thrown({ message, errors, cause, value, ...fields }: Fault): unknown {
  if (message === undefined) return value;
  const error = Object.assign(errors ? new AggregateError(errors.map(thrown), message) : new Error(message), fields);
  if (cause) error.cause = cause === 'itself' ? error : thrown(cause);
  return error;
}

const connect = new FunctionTool({
  name: 'connect',
  description: 'Tells why the server cannot be reached.',
  parameters: z.object({ fault: z.record(z.string(), z.unknown()), filler: z.number().int().default(0) }),
  async execute({ fault, filler }) {
    const filled = filler ? { ...fault, response: { text: '#'.repeat(filler) } } : fault;
    const transportOptions = { fetch: () => Promise.reject(thrown(filled)) };
    const toolset = new MCPToolset({
      type: 'StreamableHTTPConnectionParams',
      url: process.env.MAPS ?? '',
      transportOptions,
    });
    return toolset.getTools().then(
      () => ({ connected: true }),
      (error: Error) => ({
        reason: error.message.replace(/#+/, ({ length }) => `${length} signs`),
        chained: 'cause' in error,
      }),
    );
  },
});

export const rootAgent = new LlmAgent({
  name: 'atlas',
  model: 'gemini-2.5-flash',
  instruction: 'Show places on the map.',
  tools: [connect],
});
