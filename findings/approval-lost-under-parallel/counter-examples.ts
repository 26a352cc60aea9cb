import { inOutline } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'confirmations/asked-under-a-transferred-parallel',
    py: inOutline('"kind":"parallel"', '"kind":"sequence"'),
    at: '/turns/1/agent_3/result/tool_4',
  },
];
