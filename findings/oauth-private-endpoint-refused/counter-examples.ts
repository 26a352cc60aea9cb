import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  { case: 'auth/oauth-code-exchanged', js: replacing('SSRF protection', 'Status 401'), at: '/turns/1/outcome' },
];
