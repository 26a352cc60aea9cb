import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'workflows/message-after-the-last-answer',
    js: replacing('"done":true', '"done":false'),
    at: '/turns/0/node_3/output/done',
  },
];
