import { changing, events } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'confirmations/typed-yes',
    js: changing((run) => Object.assign(events(run).at(-2).content.parts[0].functionResponse, { id: 'another' })),
    at: '/turns/1/bank/result/close_account',
  },
];
