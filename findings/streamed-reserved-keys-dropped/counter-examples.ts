import { inSession } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'models/progressive-paths',
    js: inSession('"driver":"Kim"', '"driver":"Lou"'),
    at: '/turns/0/reporter/call/note/facts/constructor',
  },
];
