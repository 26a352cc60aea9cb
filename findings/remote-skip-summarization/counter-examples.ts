import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'task-states/peer-completes',
    py: replacing('"skipSummarization":true', '"skipSummarization":true,"escalate":true'),
    at: '/turns/0/courier/signal/escalate',
  },
];
