import { inRequests } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'state/temp-key-in-agent-tool',
    js: inRequests('this dialect: .', 'this dialect: Welsh.'),
    at: '/turns/0/requests/2/instruction/text',
  },
];
