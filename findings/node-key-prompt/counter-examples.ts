import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'workflows/node-asks-for-key',
    js: replacing('your API key', 'your password'),
    at: '/turns/0/unlock/call/adk_request_credential/message',
  },
];
