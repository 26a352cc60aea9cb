import { inSession } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'confirmations/asked-after-a-return',
    js: inSession('"confirmed":true', '"confirmed":false'),
    at: '/turns/1/user/result/adk_request_confirmation/confirmed',
  },
];
