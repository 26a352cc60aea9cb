import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'workflows/text-as-tool-argument',
    js: replacing('The input to ToolNode', 'The line'),
    at: '/turns/0/ring/error',
  },
  {
    case: 'workflows/tool-argument-from-state',
    js: replacing('\\"room\\"', '\\"floor\\"'),
    at: '/turns/0/ring/output/error',
  },
];
