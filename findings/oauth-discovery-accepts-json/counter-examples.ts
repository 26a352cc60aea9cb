import { inSession } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'auth/provider-in-process',
    js: inSession('"header":"application/json"', '"header":"text/html"'),
    at: '/turns/0/envoy/result/discover_each/issuer/header',
  },
];
