import { inRequests } from '../../tests/support/faults.ts';

export const counterExamples = [
  { case: 'core/plain-chat', py: inRequests('gemini-2.5-flash', 'gemini-3.5-flash'), at: '/turns/0/requests/0/model' },
];
