import { askingAgain } from '../../tests/support/faults.ts';

export const counterExamples = [{ case: 'core/plain-chat', py: askingAgain, at: '/turns/1/requests/1' }];
