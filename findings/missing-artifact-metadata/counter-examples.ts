import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'patterns/result-kept-in-artifact',
    js: replacing('missing feature: artifactMetadata', 'No such field'),
    at: '/turns/0/surveyor/result/survey/about',
  },
];
