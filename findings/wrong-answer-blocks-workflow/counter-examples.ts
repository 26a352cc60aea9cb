import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'workflows/node-tool-wrong-answer',
    py: replacing('Validation failed for interrupt', 'No shelf for'),
    at: '/turns/2/outcome',
  },
];
