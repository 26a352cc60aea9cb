import { inSession } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'workflows/join-of-silent-node',
    js: inSession('"node_3":', '"node_9":'),
    at: '/turns/0/fan_2/output/node_3',
  },
];
