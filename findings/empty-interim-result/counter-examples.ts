import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'human-input/job-returns-empty-text',
    js: replacing('"result":""', '"result":"Done."'),
    at: '/turns/0/agent_1/result/tool_10',
  },
];
