import { answering } from '../../tests/support/labelled-rows.ts';

export const counterExamples = [
  {
    case: 'database/service-calls',
    js: answering('in_memory', 'out_of_order/state/tab', 9),
    at: '/turns/1/innkeeper/result/in_memory/out_of_order/state/tab',
  },
];
