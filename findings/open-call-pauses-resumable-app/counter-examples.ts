import { inSession } from '../../tests/support/faults.ts';

export const counterExamples = [
  { case: 'tools/open-call-in-resumable-app', js: inSession('One more answer.', 'Wrong'), at: '/turns/0/agent_1/text' },
];
