import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'workflows/pause',
    js: replacing('"agentState":{', '"agentState":{"other":1,'),
    at: '/turns/0/review/action/agentState',
  },
];
