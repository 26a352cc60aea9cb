import { inOutline } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'transfers/message-after-a-pause-when-resumable',
    js: inOutline('"resumable":true', '"resumable":false'),
    at: '/turns/1/porter/text',
  },
];
