import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'openapi/error-status',
    js: replacing('"response":{"plants":[]}', '"response":{"plants":[1]}'),
    at: '/turns/0/nursery/result/list_plants/error',
  },
];
