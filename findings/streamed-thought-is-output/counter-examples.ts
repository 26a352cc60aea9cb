import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'streaming/streamed-thought-is-output',
    js: replacing('"output":""', '"output":"Fog"'),
    at: '/turns/0/observer/output',
  },
];
