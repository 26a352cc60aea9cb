// Each case brings its own spec, so that it declares only the operations that it is about.

import { LlmAgent, OpenAPIToolset } from '@google/adk';

const { API = '', SERVER = "{url: '$API'}", SPEC, CREDENTIAL } = process.env;

export const rootAgent = new LlmAgent({
  name: 'nursery',
  model: 'gemini-2.5-flash',
  instruction: 'Look after the plants.',
  tools: [
    new OpenAPIToolset({
      specStr: `openapi: 3.0.3\nservers: [${SERVER}]\n${SPEC}`.replaceAll('$API', API),
      specType: 'yaml',
      authCredential: CREDENTIAL ? JSON.parse(CREDENTIAL) : undefined,
      credentialKey: 'nursery',
    }),
  ],
});
