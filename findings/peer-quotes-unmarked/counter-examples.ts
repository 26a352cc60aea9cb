import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'task-states/peer-after-agent',
    js: replacing('said: It is number 7', 'said: It is number 8'),
    at: '/turns/0/(peer)/peer-request/parts/2',
  },
  {
    case: 'task-states/peer-after-tool',
    js: replacing('\\"insured\\":true', '\\"insured\\":false'),
    at: '/turns/0/(peer)/peer-request/parts/4',
  },
];
