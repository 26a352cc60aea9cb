import { answering } from '../../tests/support/labelled-rows.ts';

export const counterExamples = [
  {
    case: 'state/artifact-files',
    js: answering('on_files', 'copy_of_changed_text/text', 'other'),
    at: '/turns/0/curator/result/on_files#2/copy_of_changed_text/text',
  },
];
