import { inSession } from '../../tests/support/faults.ts';

export const counterExamples = [
  { case: 'plugins/after-run-after-early-exit', js: inSession('After 0 runs.', 'Wrong.'), at: '/turns/1/user/text' },
];
