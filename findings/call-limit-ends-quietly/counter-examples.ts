import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'limits/model-calls-run-out',
    js: replacing('Max number of llm calls', 'A time'),
    at: '/turns/0/caller/error/code',
  },
];
