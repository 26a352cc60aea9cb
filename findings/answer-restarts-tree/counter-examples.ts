import { changing, events } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'human-input/long-running-approval',
    js: changing((run) => Object.assign(events(run).at(-1), { author: 'stranger' })),
    at: '/turns/1/archive/text/@author',
  },
];
