import { inRequests } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'tools/two-calls',
    py: inRequests('"functionDeclarations":[', '$&{"name":"google_search_agent"},'),
    at: '/turns/0/requests/0/tools/google_search_agent',
  },
];
