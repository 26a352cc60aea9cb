import { inOutline } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'openapi/oauth-token',
    js: inOutline('"hasAccessToken":true', '"hasAccessToken":false'),
    at: '/turns/0/(service)/service-request/API/headers/authorization',
  },
];
