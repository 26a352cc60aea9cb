import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'state/seeded-scopes',
    js: replacing('"lane":"k"', '"lane":"s"'),
    at: '/turns/2/lido/result/read_marks/lane',
  },
  {
    case: 'state/seeded-scopes',
    js: replacing('"app:depth":"none"', '"app:depth":"k"'),
    at: '/turns/1/lido/result/read_marks/app:depth',
  },
];
