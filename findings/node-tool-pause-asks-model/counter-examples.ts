import { askingAgain } from '../../tests/support/faults.ts';

export const counterExamples = [
  { case: 'workflows/node-tool-pauses-twice', js: askingAgain, at: '/turns/2/requests/1' },
];
