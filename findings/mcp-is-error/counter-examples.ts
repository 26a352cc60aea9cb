import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'widgets/mcp-resource',
    py: replacing('"isError":false', '"isError":true'),
    at: '/turns/0/atlas/result/show_map/isError',
  },
];
