import { inOutline } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'plugins/early-exit-with-event-hook',
    py: inOutline('"onEvent"', '"afterRun"'),
    at: '/turns/0/model/field/customMetadata',
  },
];
