import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'workflows/self-loop',
    js: replacing('"path":"countdown.launch"', '"path":"countdown.launch@2"'),
    at: '/turns/0/launch/output/@node',
  },
];
