import { failingWith } from '../../tests/support/faults.ts';

export const counterExamples = [
  { case: 'tools/two-calls', js: failingWith('OurLoggingPlugin is not a constructor'), at: '/turns/0/outcome' },
];
