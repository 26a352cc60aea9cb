import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'skills/scripts-run',
    js: replacing('[255, 1]', '[255]'),
    at: '/turns/0/baker/result/run_skill_script/stdout',
  },
];
