import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'limits/inside-an-agent-tool',
    py: replacing('limit of `2`', 'limit of `3`'),
    at: '/turns/0/caller/error',
  },
];
