import { changing, events } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'database/confirmation',
    js: changing((run) => events(run).splice(4, 2, events(run)[5], events(run)[4])),
    at: '/turns/1/bank/state/closed_7/@order',
  },
];
