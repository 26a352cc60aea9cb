import { inRequests } from '../../tests/support/faults.ts';

export const counterExamples = [
  { case: 'workflows/flag-as-agent-input', js: inRequests('true', 'Wrong'), at: '/turns/0/requests/0/history/text' },
];
