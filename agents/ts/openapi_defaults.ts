import { LlmAgent, OpenAPIToolset } from '@google/adk';

const SPEC = `
openapi: 3.0.3
servers: [{url: '${process.env.API}'}]
paths:
  /tides:
    get: {operationId: list_tides, description: Lists the tides.}
`;

export const rootAgent = new LlmAgent({
  name: 'harbour',
  model: 'gemini-2.5-flash',
  instruction: 'Tell the tides.',
  tools: [new OpenAPIToolset({ specStr: SPEC, specType: 'yaml' })],
});
