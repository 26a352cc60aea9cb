import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'human-input/job-answered-on-a-branch',
    js: replacing('No function call event found', 'The desk is shut'),
    at: '/turns/1/outcome',
  },
];
