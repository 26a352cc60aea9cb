import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'task-states/node-raises',
    js: replacing('"errorMessage":"Nothing', '"errorMessage":"Little'),
    at: '/turns/0/survey/error/code',
  },
  {
    case: 'limits/node-times-out',
    js: replacing('timed out', 'gave up'),
    expect: { outcome: 'failed' },
    at: '/turns/0/cast/error/code',
  },
  {
    case: 'limits/node-retries-run-out',
    js: replacing('on cast 2', 'on cast 3'),
    expect: { outcome: 'failed' },
    at: '/turns/0/cast/error/code',
  },
];
