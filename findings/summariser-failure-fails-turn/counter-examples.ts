import { changing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'compaction/summariser-fails',
    js: changing((run) => Object.assign(run.turns[1], { detail: 'The lock is jammed.' })),
    at: '/turns/1/outcome',
  },
];
