import { changing, replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'task-states/text-to-waiting-task@new-executor',
    js: changing((run) => {
      run.turns[1] = replacing('"about":"input"', '"about":"other"')(run.turns[1]);
    }),
    at: '/turns/1/(a2a)/last-status/call/ask_dispatcher',
  },
];
