import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'confirmations/in-tool-approve',
    js: replacing('Tool confirmation rejected for', 'Quota exceeded for'),
    at: '/turns/1/outcome',
  },
];
