import { inSession, replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'auth/api-key-answered',
    js: inSession('"apiKey":"made-up-key"', '"resourceRef":"made-up-key"'),
    at: '/turns/1/user/result/adk_request_credential/exchangedAuthCredential/resourceRef',
  },
  {
    case: 'auth/api-key-answered',
    js: replacing('"used":"made-up-key"', '"used":"made-up-key","apiKey":"made-up-key"'),
    at: '/turns/1/pool/result/open_locker/apiKey',
  },
];
