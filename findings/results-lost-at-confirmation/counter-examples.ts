import { changing, events } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'tools/two-calls',
    js: changing((run) => events(run)[2].content.parts.pop()),
    at: '/turns/0/pantry/result/count_item#2',
  },
];
