import { answering } from '../../tests/support/labelled-rows.ts';

export const counterExamples = [
  {
    case: 'database/service-calls',
    js: answering('in_memory', 'none_recent/events/0', 'other'),
    at: '/turns/0/innkeeper/result/in_memory#2/none_recent/events/0',
  },
];
