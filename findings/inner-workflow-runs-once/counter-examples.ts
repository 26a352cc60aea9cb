import { adding, replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'workflows/inner-workflow-twice',
    js: replacing('"done":true', '"done":false'),
    at: '/turns/0/node_4/output/done',
  },
  {
    case: 'workflows/inner-workflow-twice',
    js: adding(3, {
      author: 'node_4',
      nodeInfo: { path: 'workflow_1.workflow_3.node_4' },
      output: { done: false },
      actions: {},
    }),
    at: '/turns/0/node_4/output#2/done',
  },
];
