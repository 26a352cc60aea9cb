import { inOutline } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'confirmations/resumable-sequence',
    py: inOutline('"kind":"sequence"', '"kind":"parallel"'),
    at: '/turns/1/agent_4/text',
  },
];
