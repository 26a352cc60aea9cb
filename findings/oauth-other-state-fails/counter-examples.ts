import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  { case: 'auth/oauth-other-state', js: replacing('State mismatch', 'Invalid URL'), at: '/turns/1/outcome' },
  {
    case: 'auth/oauth-code-exchanged',
    js: replacing('SSRF protection', 'for state validation: State mismatch'),
    at: '/turns/1/outcome',
  },
];
