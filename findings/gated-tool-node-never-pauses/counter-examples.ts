import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'confirmations/gated-tool-as-node',
    js: replacing('This tool call requires confirmation', 'The gate is stuck'),
    at: '/turns/0/open_gate/result/open_gate',
  },
];
