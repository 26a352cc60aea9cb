import { inSession } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'a2a/card-skills',
    js: inSession('An LLM-based agent', 'Lift with care.'),
    at: '/turns/1/run_row/output/skills/3/description',
  },
];
