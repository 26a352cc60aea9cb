import { inRequests } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'openapi/loosely-written-spec',
    js: inRequests('"row_1"', '"row_2"'),
    at: '/turns/0/requests/0/tools/find_bed/parameters/properties/row_0',
  },
];
