import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'task-states/half-answered',
    js: replacing('No input provided', 'No time left'),
    at: '/turns/3/user/result/ask_dispatcher',
  },
];
