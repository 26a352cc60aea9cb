import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'streaming/cut-answer-fails-node',
    js: replacing("Node '", "Printer '"),
    at: '/turns/0/print_receipt/output',
  },
];
