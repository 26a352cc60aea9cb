import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'task-states/credential-request',
    js: replacing('"credentialKey"', '"credential_key"'),
    at: '/turns/0/archive/call/adk_request_credential/@name-of-credentialKey',
  },
];
