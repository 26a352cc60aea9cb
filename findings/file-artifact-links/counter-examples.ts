import { answering } from '../../tests/support/labelled-rows.ts';

export const counterExamples = [
  {
    case: 'state/artifact-services',
    js: answering('on_files', 'link', 5),
    at: '/turns/0/curator/result/on_files/link',
  },
];
