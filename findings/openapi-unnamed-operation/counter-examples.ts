import { inRequests } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'openapi/loosely-written-spec',
    js: inRequests('Lists the trays.', 'Lists the pots.'),
    at: '/turns/0/requests/0/tools/get__seed_trays',
  },
];
