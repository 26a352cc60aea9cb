import { changing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'confirmations/two-in-two-turns',
    js: changing((run) => run.modelCalls[0].request.contents.push({ role: 'user', parts: [] })),
    at: '/checks/turns/0/valid-request',
  },
];
