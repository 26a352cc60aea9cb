import { inRequests } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'mcp/resource-loaded',
    js: inRequests('resources:\\n[\\"legend', 'resources:\\n[\\"index'),
    at: '/turns/0/requests/0/instruction/text',
  },
];
