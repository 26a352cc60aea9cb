import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'skills/argument-missing',
    js: replacing('MISSING_RESOURCE_PATH', 'MISSING_SKILL_NAME'),
    at: '/turns/0/baker/result/load_skill_resource/error',
  },
];
