import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'openapi/loosely-written-spec',
    js: replacing('"path":"/notes"', '"path":"/memos"'),
    at: '/turns/0/(service)/service-request/API/path',
  },
];
