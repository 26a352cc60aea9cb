import { AuthCredentialTypes, LlmAgent, OpenAPIToolset } from '@google/adk';

export const rootAgent = new LlmAgent({
  name: 'nursery',
  model: 'gemini-2.5-flash',
  instruction: 'Look after the beds.',
  tools: [
    new OpenAPIToolset({
      specDict: {
        openapi: '3.0.3',
        info: { title: 'Beds', version: '1' },
        servers: [{ url: `${process.env.API}/v2` }],
        paths: {
          '/beds/{bedNo}': {
            parameters: [{ name: 'bedNo', in: 'path', required: true, schema: { type: 'integer' } }],
            get: { operationId: 'read', description: 'Reads a bed.', responses: {} },
            delete: { operationId: 'clear', description: 'Clears a bed.', responses: {} },
          },
        },
      },
      prefix: 'beds',
      toolFilter: (tool) => !tool.name.endsWith('clear'),
      authScheme: { type: 'apiKey', in: 'query', name: 'key' },
      authCredential: { authType: AuthCredentialTypes.API_KEY, apiKey: 'made-up-key' },
      preservePropertyNames: true,
      headerProvider: ({ state }) => ({ 'X-Gardener': state.get<string>('gardener') ?? '' }),
    }),
  ],
});
