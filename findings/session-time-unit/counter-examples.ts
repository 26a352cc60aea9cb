import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'routes/create-session',
    js: replacing(/"lastUpdateTime":\d+/g, '"lastUpdateTime":0'),
    at: '/turns/0/(route)/response/POST ~1apps~1{app}~1users~1{user}~1sessions/body/lastUpdateTime',
  },
];
