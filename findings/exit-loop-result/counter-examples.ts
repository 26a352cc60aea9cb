import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'workflows/exit-loop-keeps-output',
    js: replacing('"result":""', '"result":"left"'),
    at: '/turns/0/setter/result/exit_loop/result',
  },
];
