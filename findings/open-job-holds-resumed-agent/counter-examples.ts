import { inOutline } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'auth/signed-in-beside-an-open-job',
    js: inOutline('"longRunning":true', '"longRunning":false'),
    at: '/turns/1/dispatcher/text',
  },
];
