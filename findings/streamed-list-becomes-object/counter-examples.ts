import { inSession } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'models/progressive-paths',
    js: inSession('"1":"Lee"', '"1":"Lou"'),
    at: '/turns/1/reporter/call/note/facts/podium',
  },
];
