import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'human-input/request-input-tool',
    js: replacing('"required":["message"]', '"required":["message","response_schema"]'),
    at: '/turns/0/requests/0/tools/adk_request_input/parameters/required/1',
  },
];
