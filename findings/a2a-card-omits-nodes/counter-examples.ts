import { inSession } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'a2a/card-skills',
    js: inSession('sub_agent:porter', 'sub_agent:clerk'),
    at: '/turns/1/run_row/output/skills/3/tags/0',
  },
];
