import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'workflows/answer-sent-twice',
    js: replacing('has already been answered', 'is lost'),
    at: '/turns/2/outcome',
  },
];
