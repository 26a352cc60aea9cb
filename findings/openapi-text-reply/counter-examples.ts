import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'openapi/reply-not-json',
    js: replacing('"result":"Sage and thyme"', '"result":"Sage"'),
    at: '/turns/0/nursery/result/list_plants/result',
  },
];
