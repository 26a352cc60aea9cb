import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'skills/resources',
    js: replacing('"path":"references/flour.md","content"', '"path":"references/salt.md","content"'),
    at: '/turns/0/baker/result/load_skill_resource/file_path',
  },
];
