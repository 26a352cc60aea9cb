import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'task-states/streaming-peer-completes',
    py: replacing('TASK_STATE_COMPLETED', 'TASK_STATE_FAILED'),
    at: '/turns/0/courier/task-state',
  },
];
