import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'task-states/half-answered',
    js: replacing('"text":"SIGNAL_FAULT"', '"text":"OTHER_FAULT"'),
    at: '/turns/1/(a2a)/last-status/text',
  },
];
