import { inRequests } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'models/interactions-requests',
    js: inRequests('"temperature":0', '"temperature":1'),
    at: '/turns/0/requests/1/config/temperature',
  },
];
