import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  { case: 'core/empty-model-reply', js: replacing('Unknown error.', 'No credit left.'), at: '/turns/0/greeter/error' },
];
