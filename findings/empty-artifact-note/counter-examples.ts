import { inRequests } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'multimodal/artifacts-of-each-kind',
    js: inRequests('type: application/zip', 'type: application/gzip'),
    at: '/turns/0/requests/4/history/text',
  },
];
