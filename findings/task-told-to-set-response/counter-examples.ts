import { inRequests } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'workflows/typed-task-with-tools',
    js: inRequests('Do not output anything else.', 'Say nothing.'),
    at: '/turns/0/requests/0/instruction/text',
  },
];
