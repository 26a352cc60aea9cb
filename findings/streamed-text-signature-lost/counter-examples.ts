import { inRequests } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'streaming/signed-text',
    js: inRequests('"text":"Answer 79."', '"text":"Answer 79.","thoughtSignature":"b3RoZXI="'),
    at: '/turns/1/requests/0/history/text/@signature',
  },
];
