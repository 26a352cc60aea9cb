import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  { case: 'skills/listed', js: replacing('a starter', 'yeast'), at: '/turns/0/baker/result/list_skills/result' },
  {
    case: 'skills/from-folder',
    js: replacing('"license":"MIT",', ''),
    at: '/turns/0/baker/result/load_skill/frontmatter/license',
  },
];
