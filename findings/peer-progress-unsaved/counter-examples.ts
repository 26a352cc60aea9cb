import { inSession } from '../../tests/support/faults.ts';

export const counterExamples = [
  { case: 'task-states/peer-reply-shapes', py: inSession('Looking.', 'Lost it.'), at: '/turns/1/courier/text' },
];
