import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  { case: 'core/app-of-another-name', js: replacing('Session not found', 'No space left'), at: '/turns/0/outcome' },
];
