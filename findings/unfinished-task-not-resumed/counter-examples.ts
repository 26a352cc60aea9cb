import { inSession } from '../../tests/support/faults.ts';

export const counterExamples = [
  { case: 'workflows/unfinished-task', py: inSession('isolationScope', 'otherField'), at: '/turns/1/node_2/output' },
];
