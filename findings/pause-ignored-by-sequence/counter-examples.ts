import { inOutline } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'confirmations/pause-ignored-by-sequence',
    js: inOutline('"kind":"sequence"', '"kind":"other"'),
    at: '/turns/0/packer/text',
  },
];
