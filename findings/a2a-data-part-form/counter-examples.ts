import { inSession } from '../../tests/support/faults.ts';

export const counterExamples = [
  { case: 'task-states/peer-reply-shapes', js: inSession('Found: ', 'Lost: '), at: '/turns/0/courier/text' },
];
