import { inSession } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'auth/provider-in-process',
    js: inSession('"basic":false', '"basic":true'),
    at: '/turns/0/envoy/result/redeem_each/code/sent/0/basic',
  },
];
