import { answering } from '../../tests/support/labelled-rows.ts';

export const counterExamples = [
  {
    case: 'memory/own-services',
    js: answering('prepare_each', 'artifacts_without_service/adds_text', true),
    at: '/turns/0/archivist/result/prepare_each/artifacts_without_service/adds_text',
  },
];
