import { inRequests } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'models/interactions-requests',
    js: inRequests('{"text":"Running it."}', '{"text":"Running it.","thoughtSignature":"c2l4"}'),
    at: '/turns/0/requests/1/history/text/@signature',
  },
];
