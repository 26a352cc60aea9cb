import { inSession } from '../../tests/support/faults.ts';

export const counterExamples = [
  { case: 'models/interactions-failure', js: inSession('UNKNOWN_ERROR', 'SAFETY'), at: '/turns/0/counter/error/code' },
];
