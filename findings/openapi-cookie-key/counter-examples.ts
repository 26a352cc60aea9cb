import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'openapi/key-in-cookie',
    py: replacing('login=made-up-key', 'login=another'),
    at: '/turns/0/(service)/service-request/API/headers/authorization',
  },
];
