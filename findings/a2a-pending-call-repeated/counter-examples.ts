import { changing, replacing, sent } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'task-states/text-then-input@new-executor',
    js: changing((run) => {
      sent(run).findLast(({ artifact }) => artifact).artifact.parts[0].data.args = { about: 'other' };
    }),
    at: '/turns/0/(a2a)/artifact/call/ask_dispatcher',
  },
  {
    case: 'task-states/text-after-interim-result',
    js: changing((run) => Object.assign(run.turns[0].streams[0], replacing('queued', 'lost')(run.turns[0].streams[0]))),
    at: '/turns/0/(a2a)/last-status/result/order_scan',
  },
];
