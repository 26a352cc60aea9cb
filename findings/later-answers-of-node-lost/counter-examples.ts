import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'workflows/two-questions-of-a-node',
    js: replacing('"noted":50', '"noted":51'),
    at: '/turns/1/note_both/output/noted',
  },
];
