import { inRequests } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'workflows/node-with-sub-agents',
    js: inRequests('Agent name: agent_5', 'Agent name: agent_9'),
    at: '/turns/0/requests/0/instruction/transferTargets',
  },
];
