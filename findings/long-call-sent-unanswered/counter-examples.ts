import { inRequests } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'human-input/silent-job-beside-a-call',
    js: inRequests('"name":"tool_2","response"', '"name":"tool_9","response"'),
    at: '/turns/0/requests/1/history/result/tool_9',
  },
];
