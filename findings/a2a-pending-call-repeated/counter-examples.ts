import { changing, sent } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'task-states/text-then-input@new-executor',
    js: changing((run) => {
      sent(run).findLast(({ artifact }) => artifact).artifact.parts[0].data.args = { about: 'other' };
    }),
    at: '/turns/0/(a2a)/artifact/call/ask_dispatcher',
  },
];
