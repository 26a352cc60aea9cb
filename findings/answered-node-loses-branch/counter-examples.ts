import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'workflows/answered-on-a-branch',
    js: replacing('"noted":"tweed"', '"noted":"silk"'),
    at: '/turns/1/note_cloth/text',
  },
];
