import { inSession } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'workflows/turn-after-node-tool',
    js: inSession('Answer 32.', 'Wrong'),
    at: '/turns/1/requests/0/history/text',
  },
];
