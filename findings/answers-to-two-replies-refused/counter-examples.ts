import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'human-input/jobs-of-two-replies-answered-together',
    js: replacing('should only contain', 'cannot hold'),
    at: '/turns/1/outcome',
  },
];
