import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { FunctionTool, Gemini, GOOGLE_SEARCH, geminiInitParams, LlmAgent, type LlmRequest } from '@google/adk';
import { z } from 'zod';
import { withVariables } from './support/variables.ts';

const UNSET = { GOOGLE_API_KEY: undefined, GOOGLE_GENAI_USE_VERTEXAI: undefined };
const REPLY = JSON.stringify({ candidates: [{ content: { role: 'model', parts: [{ text: 'Here.' }] } }] });
const INTERACTION = JSON.stringify({ id: 'one', status: 'completed', steps: [] });

const parameters = z.object({ options: z.record(z.string(), z.unknown()), env: z.record(z.string(), z.string()) });

function orRefusal(env: Record<string, string>, work: () => object): object {
  try {
    return withVariables({ ...UNSET, ...env }, work);
  } catch {
    return { refused: true };
  }
}

const settle = new FunctionTool({
  name: 'settle',
  description: 'Says which settings a model would get.',
  parameters,
  execute: ({ options, env }) =>
    orRefusal(env, () => ({ ...geminiInitParams(options), toolsFor: GOOGLE_SEARCH.apiVariant })),
});

const build = new FunctionTool({
  name: 'build',
  description: 'Builds a model, and says which service it would use.',
  parameters,
  execute: ({ options, env }) =>
    orRefusal(env, () => {
      const { model, apiBackend } = new Gemini(options);
      return { model, backend: apiBackend };
    }),
});

const send = new FunctionTool({
  name: 'send',
  description: 'Sends a request to a stand-in, and says what arrived.',
  parameters,
  execute: async ({ options: { requestHeaders, cancel, stream, contents, ...options }, env }) => {
    const cancellation = new AbortController();
    let arrived = {};
    const server = createServer(async (incoming, response) => {
      const { url, headers } = incoming;
      if (options.useInteractionsApi) {
        arrived = { steps: ((await json(incoming)) as { input: unknown }).input };
        response.setHeader('content-type', 'application/json').end(INTERACTION);
        return;
      }
      arrived = {
        path: url?.split('?')[0],
        key: headers['x-goog-api-key'],
        team: headers['x-team'] ?? '',
        labelled: ['x-goog-api-client', 'user-agent'].map((name) => headers[name]?.includes('google-adk/')),
      };
      if (cancel) cancellation.abort();
      response.setHeader('content-type', stream ? 'text/event-stream' : 'application/json');
      response.end(stream ? `data: ${REPLY}\n\n` : REPLY);
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    const variables = { ...UNSET, GOOGLE_GEMINI_BASE_URL: address, ...env };
    try {
      const model = withVariables(variables, () => {
        const model = new Gemini(options);
        // The client reads the variables when it is first used.
        void model.apiClient;
        return model;
      });
      const request: LlmRequest = {
        contents: [{ role: 'user', parts: [{ text: 'Anyone?' }] }],
        toolsDict: {},
        liveConnectConfig: {},
      };
      if (contents) request.contents = contents as LlmRequest['contents'];
      if (requestHeaders) request.config = { httpOptions: { headers: { ...requestHeaders } } };
      let responses = 0;
      for await (const _ of model.generateContentAsync(request, stream ? true : undefined, cancellation.signal))
        responses++;
      return { ...arrived, responses };
    } catch (error) {
      if (!cancellation.signal.aborted) throw error;
      return { cancelled: true };
    } finally {
      server.close();
      server.closeAllConnections();
    }
  },
});

export const rootAgent = new LlmAgent({
  name: 'operator',
  model: 'gemini-2.5-flash',
  instruction: 'Set the models up.',
  tools: [settle, build, send],
});
