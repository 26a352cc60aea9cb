import { spoilingRow } from '../../tests/support/titled-rows.ts';

export const counterExamples = [
  {
    case: 'runner/history-for-the-model',
    js: spoilingRow('events_without_parts/histories/0/1'),
    at: '/turns/0/director/result/rehearse#17/events_without_parts/histories/0/1',
  },
];
