import { inTurns } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'task-states/two-pending-calls',
    js: inTurns('"name":"tool_2"', '"name":"tool_9"'),
    at: '/turns/0/(a2a)/update/call/tool_2/@tool',
  },
];
