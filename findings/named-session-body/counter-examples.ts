import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'routes/create-named-with-state',
    js: replacing('"lane":"a"', '"lane":"b"'),
    at: '/turns/0/(route)/response/body/state/lane',
  },
];
