import { inOutline } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'auth/asked-after-a-transfer-in-a-sequence',
    py: inOutline('"kind":"sequence"', '"kind":"llm"'),
    at: '/turns/0/agent_2/text',
  },
];
