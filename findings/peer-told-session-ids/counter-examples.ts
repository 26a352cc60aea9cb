import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'task-states/peer-completes',
    js: replacing('"adk_user_id"', '"password"'),
    at: '/turns/0/(peer)/peer-request/@metadata/password',
  },
];
