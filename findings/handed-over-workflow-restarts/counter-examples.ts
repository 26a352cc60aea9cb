import { inSession } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'handover/paused-workflow-from-reference',
    js: inSession('swordfish', 'catfish'),
    at: '/turns/1/user/result/adk_request_input/word',
  },
];
