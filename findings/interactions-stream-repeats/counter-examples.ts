import { inSession } from '../../tests/support/faults.ts';

export const counterExamples = [
  { case: 'streaming/interactions-text', js: inSession('"Hello."', '"Hallo."'), at: '/turns/0/counter/text' },
];
