import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'tools/agent-tool-breaks-its-schema',
    py: replacing('validation error', 'Something else'),
    at: '/turns/0/agent_1/error',
  },
];
