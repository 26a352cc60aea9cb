import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'skills/files-found',
    js: replacing('"names":["rye"]', '"names":["oat"]'),
    at: '/turns/1/baker/result/find_skills/names/0',
  },
];
