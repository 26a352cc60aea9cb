import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'task-states/half-answered',
    js: replacing('"data":{}', '"data":{"line":"clear"}'),
    at: '/turns/0/(a2a)/artifact/media/data',
  },
];
