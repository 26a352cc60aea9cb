import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'auth/oauth-sign-in-declined',
    js: replacing('Authorization code not found', 'Token endpoint not found'),
    at: '/turns/1/outcome',
  },
];
