import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'mcp/connection-fails',
    js: replacing('Cut: Flooded', 'Cut: Dry'),
    at: '/turns/0/atlas/result/connect#7/reason',
  },
];
