import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  { case: 'routes/patch-session', js: replacing('"status":404', '"status":500'), at: '/turns/0/user/state/lane' },
];
