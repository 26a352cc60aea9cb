import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'handover/initial-state-from-reference@run',
    js: replacing('"app:depth":"none"', '"app:depth":"deep"'),
    at: '/turns/1/lido/result/read_marks/app:depth',
  },
];
