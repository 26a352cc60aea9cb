import { inSession } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'confirmations/asked-beside-a-transfer',
    js: inSession('"transferToAgent":"agent_11"', '"transferToAgent":"agent_8"'),
    at: '/turns/0/agent_8/call/adk_request_confirmation',
  },
];
