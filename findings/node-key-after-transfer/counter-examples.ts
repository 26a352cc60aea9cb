import { inOutline } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'workflows/node-tool-hands-over',
    js: inOutline('"outputKey":"', '"outputKey":"other_'),
    at: '/turns/0/agent_3/state/memo_2',
  },
];
