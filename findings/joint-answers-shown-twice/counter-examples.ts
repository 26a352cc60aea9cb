import { inRequests } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'tools/two-jobs-answered-at-once',
    js: inRequests('"name":"tool_3","response":{"status":"done"}', '"name":"tool_3","response":{"status":"lost"}'),
    at: '/turns/2/requests/0/history/result/tool_3',
  },
];
