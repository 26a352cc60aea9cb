import { inRequests } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'human-input/answer-seen-by-a-peer',
    js: inRequests('KIM LEE', 'KIM'),
    at: '/turns/1/requests/0/history/call/tool_3/labels/0',
  },
];
