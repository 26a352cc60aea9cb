import { changing, events } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'tools/two-calls',
    js: changing((run) =>
      Object.assign(events(run)[2].content.parts[0].functionResponse, {
        response: { error: "Error in tool 'count_item': No shelf." },
      }),
    ),
    at: '/turns/0/pantry/result/count_item/count',
  },
];
