import { inSession } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'workflows/two-questions-first-reruns',
    js: inSession('Elm', 'Wrong'),
    at: '/turns/2/user/result/adk_request_input/result',
  },
];
