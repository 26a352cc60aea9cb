import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  { case: 'task-states/peer-claims-user-role', js: replacing('agree to', 'refuse'), at: '/turns/0/user/text#2' },
];
