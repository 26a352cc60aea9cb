import { inOutline } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'mcp/prefix-and-filter',
    js: inOutline('["find_town"]', '["find_city"]'),
    at: '/turns/0/requests/0/tools/maps_find_town',
  },
];
