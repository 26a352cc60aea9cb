import { answering } from '../../tests/support/labelled-rows.ts';

export const counterExamples = [
  {
    case: 'state/artifact-files',
    js: answering('on_files', 'inner_after', 'other'),
    at: '/turns/0/curator/result/on_files#2/inner_after',
  },
];
