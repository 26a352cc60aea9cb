import { answering } from '../../tests/support/labelled-rows.ts';

export const counterExamples = [
  {
    case: 'state/artifact-files',
    js: answering('on_files', 'damaged_load', 'other'),
    at: '/turns/0/curator/result/on_files#2/damaged_load',
  },
];
