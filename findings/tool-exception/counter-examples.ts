import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  { case: 'tools/throws', js: replacing('The freezer is stuck.', 'freezer is undefined'), at: '/turns/0/outcome' },
];
