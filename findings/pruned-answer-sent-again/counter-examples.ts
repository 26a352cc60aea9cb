import { changing, replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'compaction/thoughts-pruned',
    js: changing((run) => {
      run.turns[2] = replacing('Barge logged.', 'Yacht logged.')(run.turns[2]);
    }),
    at: '/turns/2/(server)/delivery/onlySent',
  },
];
