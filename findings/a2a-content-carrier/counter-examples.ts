import { changing, replacing, sent } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'task-states/plain-answer',
    py: changing((run) => sent(run).splice(-2, 1)),
    at: '/turns/0/(a2a)/update/call/count_item/@carrier',
  },
  {
    case: 'task-states/plain-answer',
    js: changing((run) => sent(run).splice(2, 1)),
    at: '/turns/0/(a2a)/update/call/count_item',
  },
  {
    case: 'streaming/node-messages@a2a',
    py: replacing('"text":"end."', '"text":"start."'),
    at: '/turns/0/(a2a)/update/text#3',
  },
];
