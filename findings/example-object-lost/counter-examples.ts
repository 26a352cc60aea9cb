import { inRequests } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'context/example-with-object',
    js: inRequests('ship(to=', 'ship(from='),
    at: '/turns/0/requests/0/instruction/text',
  },
];
