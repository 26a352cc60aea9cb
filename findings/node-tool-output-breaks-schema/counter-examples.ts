import { inOutline } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'workflows/typed-node-with-a-node-tool',
    js: inOutline('"hasOutputSchema":true', '"hasOutputSchema":false'),
    at: '/turns/0/agent_2/error',
  },
];
