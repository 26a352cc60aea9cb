import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'openapi/cookie-parameter',
    py: replacing('basket=b7', 'basket=b7; login=kim'),
    at: '/turns/0/(service)/service-request/API/headers/cookie',
  },
];
