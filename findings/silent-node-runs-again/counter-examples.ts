import { inSession } from '../../tests/support/faults.ts';

export const counterExamples = [
  { case: 'workflows/silent-node-before-a-question', js: inSession('Hello.', 'Wrong'), at: '/turns/0/user/text' },
];
