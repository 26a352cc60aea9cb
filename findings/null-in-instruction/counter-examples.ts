import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'templates/null-value',
    js: replacing('"branch":null', '"branch":"null"'),
    at: '/turns/0/requests/0/instruction/text',
  },
];
