import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'routes/create-session',
    js: replacing(/"lastUpdateTime":\d+/g, '"lastUpdateTime":0'),
    at: '/turns/0/(route)/response/body/lastUpdateTime',
  },
];
