import { inRequests } from '../../tests/support/faults.ts';

export const counterExamples = [
  { case: 'workflows/join-into-agent', py: inRequests('heavy', 'light'), at: '/turns/0/requests/0/history/text' },
];
