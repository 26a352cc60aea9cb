import { inRequests } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'transfers/thoughts-stay-private',
    js: inRequests('Not my field.', 'A secret.'),
    at: '/turns/1/requests/1/history/thought',
  },
];
