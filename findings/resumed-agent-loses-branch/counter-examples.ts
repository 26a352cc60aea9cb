import { inOutline } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'confirmations/resumable-parallel',
    js: inOutline('"resumable":true', '"resumable":false'),
    at: '/turns/1/parallel_1.agent_3/agent_3/result/tool_4/@branch',
  },
];
