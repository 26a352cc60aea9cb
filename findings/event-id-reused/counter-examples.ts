import { answering } from '../../tests/support/labelled-rows.ts';

export const counterExamples = [
  {
    case: 'database/service-calls',
    js: answering('in_memory', 'event_id_reused/events/0', 'other'),
    at: '/turns/0/innkeeper/result/in_memory#2/event_id_reused/events/0',
  },
];
