import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'workflows/digits-as-text-answer',
    js: replacing('"noted":"42"', '"noted":"24"'),
    at: '/turns/1/note_number/output/noted',
  },
];
