import { answering } from '../../tests/support/labelled-rows.ts';

export const counterExamples = [
  {
    case: 'state/artifact-services',
    js: answering('in_memory', 'record_in_full/type', 'text/plain'),
    at: '/turns/0/curator/result/in_memory/record_in_full/type',
  },
];
