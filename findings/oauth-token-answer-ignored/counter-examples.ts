import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'auth/oauth-token-answered',
    js: replacing('"accessToken"', '"authCode"'),
    at: '/turns/1/pool/result/count_laps',
  },
];
