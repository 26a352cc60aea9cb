import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'skills/files-found',
    js: replacing('"refused":"must be a list of strings"', '"refused":"invalid"'),
    at: '/turns/3/baker/result/read_folder/refused',
  },
];
