import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'workflows/nodes-as-tools',
    js: replacing(/"longRunningToolIds":\["[\da-f-]+"\]/g, '"longRunningToolIds":[]'),
    at: '/turns/0/paint@\u2039paint#1\u203a/ask_colour/action/agentState',
  },
];
