import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'workflows/answered-after-a-return',
    py: replacing('WorkflowDataError', 'Wrong'),
    at: '/turns/3/workflow_1/error',
  },
];
