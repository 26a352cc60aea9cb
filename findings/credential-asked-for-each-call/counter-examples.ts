import { inSession } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'auth/two-calls-one-credential',
    js: inSession('apiKey', 'Wrong'),
    at: '/turns/0/agent_1/call/adk_request_credential/authConfig/authScheme/type',
  },
];
