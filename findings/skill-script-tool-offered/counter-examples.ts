import { inRequests } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'skills/listed',
    js: inRequests('run_skill_script', 'run_skill_inline_script'),
    at: '/turns/0/requests/0/tools/run_skill_inline_script',
  },
];
