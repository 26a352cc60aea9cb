import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'plugins/around-an-agent-tool',
    py: replacing('"result":"From afterAgent."', '"result":"From nowhere."'),
    at: '/turns/0/agent_1/result/agent_2/result',
  },
];
