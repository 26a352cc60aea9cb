import { answering } from '../../tests/support/labelled-rows.ts';

export const counterExamples = [
  {
    case: 'database/service-calls',
    js: answering('in_memory', 'append_to_removed/saved', 'other'),
    at: '/turns/0/innkeeper/result/in_memory#2/append_to_removed/saved',
  },
];
