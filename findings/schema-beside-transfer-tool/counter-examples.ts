import { inRequests } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'transfers/from-a-typed-agent',
    js: inRequests('Act as agent_1.', 'Act as nobody.'),
    at: '/turns/0/requests/0/instruction/text',
  },
];
