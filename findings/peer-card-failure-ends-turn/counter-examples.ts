import { failingWith } from '../../tests/support/faults.ts';

export const counterExamples = [
  { case: 'task-states/peer-card-missing', js: failingWith('The courier is asleep.'), at: '/turns/0/outcome' },
];
