import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  { case: 'core/artifacts', js: replacing('[\\"note.txt\\",', '['), at: '/turns/0/requests/1/instruction/artifacts' },
];
