import { inOutline, inRequests } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'mcp/schema-unions',
    js: inRequests('"ARRAY"', '"OBJECT"'),
    at: '/turns/0/requests/0/tools/find_town/parameters/properties/layers/type',
  },
  {
    case: 'mcp/schema-constraints',
    js: inRequests('["1","2"]', '["1","3"]'),
    at: '/turns/0/requests/0/tools/find_town/parameters/properties/floors/enum/0',
  },
  {
    case: 'mcp/arguments-and-failure',
    js: inRequests(',"required":["town"]', ''),
    at: '/turns/0/requests/0/tools/find_town/parameters/required',
  },
  {
    case: 'mcp/schema-constraints',
    js: inOutline('"mcp":true', '"mcp":false'),
    at: '/turns/0/requests/0/tools/find_town/parameters/properties/centre/properties',
  },
];
