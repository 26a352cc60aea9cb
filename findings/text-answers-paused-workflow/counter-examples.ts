import { inRequests } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'confirmations/text-answers-paused-workflow',
    js: inRequests('"systemInstruction":{"parts":[{"text":"', '$&Shout. '),
    at: '/turns/0/requests/0/instruction/text',
  },
];
