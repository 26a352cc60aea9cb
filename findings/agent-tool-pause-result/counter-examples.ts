import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'tools/agent-tool-pause-result',
    py: replacing('stopped waiting on', 'gave up on'),
    at: '/turns/0/letting_agent/result/caretaker/result',
  },
];
