import { failingWith } from '../../tests/support/faults.ts';

export const counterExamples = [
  { case: 'tools/two-calls', js: failingWith('Unknown file extension'), at: '/turns/0/outcome' },
];
