import { endingEarly } from '../../tests/support/faults.ts';

export const counterExamples = [{ case: 'transfers/to-sub-agent', py: endingEarly(1), at: '/turns/1/billing/text' }];
