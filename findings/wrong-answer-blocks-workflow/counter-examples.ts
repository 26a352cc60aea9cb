import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'workflows/node-tool-wrong-answer',
    py: replacing('Validation failed for interrupt', 'No shelf for'),
    expect: { turns: { 2: { outcome: 'failed' } } },
    at: '/turns/2/outcome',
  },
];
