import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  { case: 'workflows/finish-result-replaced', js: replacing('afterTool', 'Wrong'), at: '/turns/0/agent_2/text' },
];
