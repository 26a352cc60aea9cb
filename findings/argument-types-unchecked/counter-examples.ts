import { inRequests } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'tools/argument-of-another-type',
    js: inRequests('"INTEGER"', '"BOOLEAN"'),
    at: '/turns/0/pantry/result/order_item/error',
  },
];
