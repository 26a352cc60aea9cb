import { answering } from '../../tests/support/labelled-rows.ts';

export const counterExamples = [
  {
    case: 'state/artifact-files',
    js: answering('on_files', 'names_without_versions/0', 'other'),
    at: '/turns/0/curator/result/on_files#2/names_without_versions/0',
  },
];
