import { askingAgain, changing, events } from '../../tests/support/faults.ts';

export const counterExamples = [
  { case: 'transfers/while-streaming@a2a', js: askingAgain, at: '/turns/0/front_desk/text' },
  {
    case: 'transfers/while-streaming@a2a',
    js: changing((run) => Object.assign(events(run)[5], { author: 'repairs' })),
    at: '/turns/0/repairs/text',
  },
];
