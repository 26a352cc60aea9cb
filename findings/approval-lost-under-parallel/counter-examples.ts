import { inOutline } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'confirmations/asked-under-a-transferred-parallel',
    py: inOutline('"resumable":true', '"resumable":false'),
    at: '/turns/1/agent_3/result/tool_4',
  },
];
