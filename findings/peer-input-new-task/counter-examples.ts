import { inSession } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'task-states/peer-asks-for-input',
    js: inSession('Which parcel?', 'Which van?'),
    at: '/turns/0/courier/text',
  },
];
