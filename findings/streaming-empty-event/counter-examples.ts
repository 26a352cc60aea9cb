import { adding } from '../../tests/support/faults.ts';

export const counterExamples = [
  { case: 'transfers/while-streaming@a2a', js: adding(5, {}), at: '/turns/0/front_desk/empty#2' },
  { case: 'streaming/remark-call-and-answer', js: adding(5, {}), at: '/turns/0/pantry/empty#2' },
];
