import { inOutline } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'context/no-contents-after-answer',
    js: inOutline('"omitsHistory":true,', ''),
    at: '/turns/1/requests/0/history/text',
  },
];
