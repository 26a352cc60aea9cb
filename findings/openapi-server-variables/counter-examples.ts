import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'openapi/server-variable',
    py: replacing('/{stage}/plants', '/v1/plants'),
    at: '/turns/0/(service)/service-request/API/path',
  },
];
