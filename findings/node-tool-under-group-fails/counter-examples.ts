import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'workflows/node-tool-under-a-sequence',
    py: replacing('_event_queue is not set', 'the desk is shut'),
    at: '/turns/0/outcome',
  },
];
