import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'workflows/silent-node-before-two-questions',
    py: replacing('Replay divergence', 'Something else'),
    at: '/turns/2/workflow_1/error',
  },
];
