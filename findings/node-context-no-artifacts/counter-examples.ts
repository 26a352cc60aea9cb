import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'workflows/node-context-no-artifacts',
    js: replacing('missing feature: nodeArtifacts', 'report.trim is not a function'),
    at: '/turns/0/outcome',
  },
];
