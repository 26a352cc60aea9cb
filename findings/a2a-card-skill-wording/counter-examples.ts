import { inSession } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'a2a/card-skills',
    js: inSession('A loop workflow agent', 'A custom agent'),
    at: '/turns/2/run_row/output/skills/3/description',
  },
];
