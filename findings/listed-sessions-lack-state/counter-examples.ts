import { changing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'database/read-sessions',
    js: changing(({ turns }) => Object.assign(turns[2].response.body.sessions[0], { state: {} })),
    at: '/turns/2/(route)/response/GET ~1apps~1{app}~1users~1{user}~1sessions/body/0/state/app:depth',
  },
];
