import { changing, inRequests } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'compaction/above-threshold',
    js: changing((run) => run.modelCalls.at(-1).request.contents.pop()),
    at: '/turns/1/requests/1/history/text',
  },
  {
    case: 'compaction/above-threshold',
    js: inRequests('Barge logged.', 'Barge sunk.'),
    at: '/turns/1/requests/1/history/text',
  },
];
