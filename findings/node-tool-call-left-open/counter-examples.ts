import { inSession } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'workflows/node-tool-without-output',
    js: inSession('"result":null', '"result":7'),
    at: '/turns/0/agent_1/result/workflow_2',
  },
];
