import { inRequests } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'confirmations/approved-write-in-instruction',
    js: inRequests('order is open', 'order is lost'),
    at: '/turns/1/requests/0/instruction/text',
  },
];
