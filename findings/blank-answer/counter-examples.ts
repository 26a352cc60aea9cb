import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  { case: 'core/blank-answer', py: replacing('MODEL_RETURNED_NO_CONTENT', 'SAFETY'), at: '/turns/0/greeter/error' },
];
