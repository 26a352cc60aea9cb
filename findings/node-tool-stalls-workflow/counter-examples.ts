import { inSession } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'workflows/node-tool-of-an-agent-node',
    js: inSession('"subject":"🚲 bell"', '"subject":"horn"'),
    at: '/turns/0/agent_7/call/workflow_9/subject',
  },
  {
    case: 'workflows/node-tool-of-an-agent-node',
    js: inSession('"author":"node_10"', '"author":"node_11"'),
    at: '/turns/0/workflow_9@‹workflow_9#1›/node_10/output/@author',
  },
];
