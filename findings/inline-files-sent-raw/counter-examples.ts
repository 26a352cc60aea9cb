import { inRequests } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'mcp/over-http',
    js: inRequests('"/wE="', '"/wM="'),
    at: '/turns/1/requests/2/history/media/inlineData/data',
  },
];
