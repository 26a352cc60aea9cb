import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'workflows/task-agent-then-gate',
    py: replacing('"skipSummarization":true', '"skipSummarization":true,"escalate":true'),
    at: '/turns/0/intake/signal/escalate',
  },
];
