import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'tools/map-argument',
    js: replacing('"votes":{"type":"OBJECT"', '$&,"additionalProperties":{"type":"STRING"}'),
    at: '/turns/0/requests/0/tools/count_votes/parameters/properties/votes/additionalProperties/type',
  },
];
