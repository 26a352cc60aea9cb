import { answering } from '../../tests/support/labelled-rows.ts';

export const counterExamples = [
  {
    case: 'state/artifact-services',
    js: answering('on_files', 'other_app/0', 'other'),
    at: '/turns/0/curator/result/on_files/other_app/0',
  },
];
