import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'confirmations/approve',
    js: replacing('"confirmed":true', '"confirmed":false'),
    at: '/turns/1/user/result/adk_request_confirmation/confirmed',
  },
];
