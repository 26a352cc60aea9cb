import { answering } from '../../tests/support/labelled-rows.ts';

export const counterExamples = [
  {
    case: 'state/artifact-services',
    js: answering('in_memory', 'empty_text', 5),
    at: '/turns/0/curator/result/in_memory/empty_text',
  },
];
