import { inRequests } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'models/interactions-broken-arguments',
    js: inRequests('Adds a stamp', 'Adds a seal'),
    at: '/turns/0/requests/0/tools/stamp_card/description',
  },
];
