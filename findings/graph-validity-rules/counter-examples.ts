import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'workflows/rehearsed-graph-rules',
    js: replacing('["ant","bee","x"]', '["ant","cat","x"]'),
    at: '/turns/0/director/result/draw#3/edges',
  },
];
