import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'workflows/nodes-as-tools',
    js: replacing('"path":"paint.spray"', '"path":"spray"'),
    at: '/turns/1/paint@\u2039paint#1\u203a/spray/output/@node',
  },
];
