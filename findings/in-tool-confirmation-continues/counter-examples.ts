import { endingEarly } from '../../tests/support/faults.ts';

export const counterExamples = [{ case: 'tools/two-calls', js: endingEarly(1), at: '/turns/0/pantry/text' }];
