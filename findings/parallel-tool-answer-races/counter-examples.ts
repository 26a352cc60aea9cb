import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'tools/typed-sequence-as-a-tool',
    js: replacing('Fine', 'Poor'),
    at: '/turns/0/agent_1/result/sequence_2/grade',
  },
];
