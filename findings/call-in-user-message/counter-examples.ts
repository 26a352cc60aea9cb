import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'core/call-in-a-user-message',
    py: replacing('cannot contain function calls', 'is too long'),
    at: '/turns/0/outcome',
  },
];
