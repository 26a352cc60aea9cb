import { failingWith } from '../../tests/support/faults.ts';

export const counterExamples = [
  { case: 'core/model-rate-limit', py: failingWith('KeyError: quota'), at: '/turns/0/outcome' },
];
