import { inSession } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'task-states/peer-reply-shapes',
    py: inSession('Remote agent task failed', 'The depot is offline.'),
    at: '/turns/3/courier/error',
  },
];
