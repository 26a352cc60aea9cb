import { inOutline } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'transfers/to-agent-without-history',
    js: inOutline('"omitsHistory":true', '"omitsHistory":false'),
    at: '/turns/0/requests/1/history/text',
  },
];
