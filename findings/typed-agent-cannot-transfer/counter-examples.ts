import { inRequests } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'transfers/to-typed-agent',
    js: inRequests('Give the speed.', 'Give the depth.'),
    at: '/turns/0/requests/1/instruction/text',
  },
];
