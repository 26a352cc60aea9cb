import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  { case: 'transfers/to-unknown-agent', py: replacing("'manager' not found", 'is on leave'), at: '/turns/0/outcome' },
];
