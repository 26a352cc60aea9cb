import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'workflows/rehearsed-launched-nodes',
    js: replacing('["a","refused at launch"]', '["b","refused at launch"]'),
    at: '/turns/0/director/result/rehearse#24/turns/0/notes/p/0',
  },
];
