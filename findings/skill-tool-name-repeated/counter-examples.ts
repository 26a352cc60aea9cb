import { failingWith } from '../../tests/support/faults.ts';

export const counterExamples = [
  { case: 'skills/tool-given-twice', js: failingWith('The oven is cold.'), at: '/turns/0/outcome' },
];
