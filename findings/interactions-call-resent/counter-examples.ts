import { changing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'core/interactions-with-tool',
    js: changing((run) =>
      Object.assign(run.modelCalls[1].request.contents[2].parts[0].functionCall, { args: { n: 1 } }),
    ),
    at: '/turns/0/requests/1/history/call/stamp_card',
  },
];
