import { answering } from '../../tests/support/labelled-rows.ts';

export const counterExamples = [
  {
    case: 'database/service-calls',
    js: answering('on_server', 'from_the_instant/events/0', 'other'),
    at: '/turns/0/innkeeper/result/on_server#2/from_the_instant/events/0',
  },
];
