import { inSession } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'context/remark-beside-structured-answer',
    js: inSession('Kim Lee', 'Kim'),
    at: '/turns/0/agent_6/call/set_model_response',
  },
];
