import { answering } from '../../tests/support/labelled-rows.ts';

export const counterExamples = [
  {
    case: 'database/service-calls',
    js: answering('in_memory', 'after_partial/updated', 3),
    at: '/turns/0/innkeeper/result/in_memory#2/after_partial/updated',
  },
];
