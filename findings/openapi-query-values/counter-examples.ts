import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'openapi/list-in-query',
    js: replacing('"red,blue"', '"red"'),
    at: '/turns/0/(service)/service-request/API/query/colour',
  },
  {
    case: 'openapi/null-in-query',
    js: replacing('"colour":"null"', '"colour":"red"'),
    at: '/turns/0/(service)/service-request/API/query/colour',
  },
];
