import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'task-states/text-to-waiting-task',
    js: replacing('No input provided', 'No time left'),
    at: '/turns/1/user/text',
  },
];
