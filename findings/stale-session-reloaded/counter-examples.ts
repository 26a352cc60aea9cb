import { answering } from '../../tests/support/labelled-rows.ts';

export const counterExamples = [
  {
    case: 'database/service-calls',
    js: answering('on_server', 'stale_copy/updated', 3),
    at: '/turns/0/innkeeper/result/on_server#2/stale_copy/updated',
  },
];
