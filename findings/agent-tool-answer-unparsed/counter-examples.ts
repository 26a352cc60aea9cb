import { inSession } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'tools/typed-sequence-as-a-tool',
    js: inSession('Fine', 'Wrong'),
    at: '/turns/0/agent_1/result/sequence_2/grade',
  },
];
