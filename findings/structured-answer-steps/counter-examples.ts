import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'tools/output-schema-with-tools',
    js: replacing('{\\"euros\\":240}', '{\\"euros\\":24}'),
    at: '/turns/0/appraiser/call/set_model_response',
  },
];
