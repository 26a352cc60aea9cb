import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'handover/history-from-candidate@server',
    py: replacing('StaleSessionError', 'LockedError'),
    at: '/turns/1/outcome',
  },
];
