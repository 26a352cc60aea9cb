import { changing, events, replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'workflows/message-after-the-last-answer',
    js: replacing('"done":true', '"done":false'),
    at: '/turns/0/node_3/output/done',
  },
  {
    case: 'workflows/message-after-the-last-answer',
    js: changing((run) => Object.assign(events(run).at(-1), { output: { size: 8 } })),
    at: '/turns/2/workflow_1/text',
  },
];
