import { inSession } from '../../tests/support/faults.ts';

export const counterExamples = [
  { case: 'handover/resume-then-long-call', js: inSession('Hello.', 'Wrong'), at: '/turns/0/user/text' },
];
