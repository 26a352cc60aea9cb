import { changing, events } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'tools/two-calls',
    js: changing((run) => Object.assign(events(run)[1].content.parts[0].functionCall, { args: {} })),
    at: '/turns/0/pantry/call/count_item/item',
  },
];
