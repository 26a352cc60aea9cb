import { inRequests } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'memory/preloaded',
    js: inRequests('user: My boat is red', 'user: My boat is blue'),
    at: '/turns/2/requests/0/instruction/text',
  },
];
