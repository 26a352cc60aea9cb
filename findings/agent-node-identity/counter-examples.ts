import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'workflows/agent-nodes',
    js: replacing('Your internal name', 'Your name'),
    at: '/turns/0/requests/0/instruction/text',
  },
];
