import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'workflows/inner-workflow-twice',
    js: replacing('"done":true', '"done":false'),
    at: '/turns/0/node_4/output/done',
  },
];
