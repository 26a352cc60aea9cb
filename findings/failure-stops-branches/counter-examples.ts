import { endingEarly } from '../../tests/support/faults.ts';

export const counterExamples = [
  { case: 'workflows/parallel-agents', js: endingEarly(1), at: '/turns/0/scouts.south/south/text' },
];
