import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'task-states/request-metadata',
    js: replacing('missing feature: a2aRequestMetadata', 'no booking'),
    at: '/turns/0/concierge/result/read_booking/error',
  },
];
