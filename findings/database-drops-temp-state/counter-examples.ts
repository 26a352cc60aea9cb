import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'database/scopes',
    js: replacing('"lane":"m1","app:depth":"m1","temp', '"lane":"m2","app:depth":"m1","temp'),
    at: '/turns/0/lido/result/read_marks/lane',
  },
  {
    case: 'database/scopes',
    js: (run) => replacing('"temp:towel":"none"', '"temp:towel":"m2"')({ ...run, initialState: { peg: 'm2' } }),
    at: '/turns/0/lido/result/read_marks/temp:towel',
  },
];
