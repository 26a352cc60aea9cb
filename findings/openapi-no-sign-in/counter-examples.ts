import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'openapi/oauth-sign-in',
    js: replacing('either authCode or authResponseUri', 'a scope'),
    at: '/turns/0/nursery/call/adk_request_credential',
  },
];
