import { inSession } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'task-states/peer-streams-chunks',
    js: inSession('At the depot.', 'At a depot.'),
    at: '/turns/0/courier/text',
  },
];
