import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'workflows/typed-pause',
    js: replacing('"required":["euros"]', '"required":[]'),
    at: '/turns/0/ask_manager/call/adk_request_input/responseSchema/required',
  },
];
