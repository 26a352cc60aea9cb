import { inSession } from '../../tests/support/faults.ts';

export const counterExamples = [
  { case: 'core/interactions-code', js: inSession('Three.', 'Four.'), at: '/turns/0/counter/text' },
];
