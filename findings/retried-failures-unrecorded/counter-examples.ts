import { inOutline } from '../../tests/support/faults.ts';

export const counterExamples = [
  { case: 'workflows/retry', js: inOutline('"retries":true,', ''), at: '/turns/0/cast/error' },
];
