import { inSession } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'workflows/text-past-paused-agent',
    js: inSession('Hello.', 'Wrong'),
    at: '/turns/1/requests/0/history/text',
  },
];
