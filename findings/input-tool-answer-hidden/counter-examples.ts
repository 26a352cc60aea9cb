import { inRequests } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'human-input/request-input-tool',
    js: inRequests('"contents":[{"parts":[{"text":"', '$&Please: '),
    at: '/turns/0/requests/0/history/text',
  },
];
