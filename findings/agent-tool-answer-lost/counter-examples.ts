import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'tools/agent-tool-ends-on-a-write',
    js: replacing('"result":""', '"result":"At dusk."'),
    at: '/turns/0/skipper/result/tidesman/result',
  },
];
