import { changing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'database/read-sessions',
    js: changing(({ turns }) => Object.assign(turns[2].response.body.sessions[0], { state: {} })),
    at: '/turns/2/(route)/response/body/0/state/app:depth',
  },
];
