import { inSession } from '../../tests/support/faults.ts';

export const counterExamples = [
  { case: 'database/credential-request', js: inSession('header', 'Wrong'), at: '/turns/0/(server)/delivery/onlySaved' },
];
