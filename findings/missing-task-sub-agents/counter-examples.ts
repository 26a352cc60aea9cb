import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'transfers/task-sub-agent',
    js: replacing('missing feature: taskSubAgentTool', 'No tape'),
    at: '/turns/0/tailor/error',
  },
];
