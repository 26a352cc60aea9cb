import { inSession } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'compaction/above-threshold',
    js: inSession('A barge passed.', 'A punt passed.'),
    at: '/turns/1/user/action/compaction/compactedContent/parts/0/text',
  },
];
