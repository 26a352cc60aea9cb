import { inOutline } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'core/callback-artifact-unrecorded',
    js: inOutline(/"(before|after)Agent"/g, '"afterTool"'),
    at: '/turns/0/magistrate/artifact/record.txt',
  },
];
