import { changing, sent } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'confirmations/approve-while-streaming',
    py: changing((run) => Object.assign(sent(run)[0].content.parts[0].functionCall, { args: {} })),
    at: '/turns/0/(server)/bank/call/close_account',
  },
  {
    case: 'confirmations/approve-while-streaming',
    py: changing((run) => sent(run).unshift(sent(run)[0])),
    at: '/turns/0/(server)/bank/call/close_account#2',
  },
];
