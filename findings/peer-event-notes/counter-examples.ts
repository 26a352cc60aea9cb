import { inSession } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'a2a/peer-replies',
    js: inSession('"keepsResponse":true', '"keepsResponse":false'),
    at: '/turns/12/run_row/output/events/0/keepsResponse',
  },
];
