import { answering } from '../../tests/support/labelled-rows.ts';

export const counterExamples = [
  {
    case: 'database/service-calls',
    js: answering('in_memory', 'id_taken/updated', 3),
    at: '/turns/0/innkeeper/result/in_memory#2/id_taken/updated',
  },
];
