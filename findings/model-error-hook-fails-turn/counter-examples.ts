import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'plugins/overrides-model-error',
    js: replacing("'skipSummarization'", "'overrides'"),
    at: '/turns/0/clerk/text/@author',
  },
];
