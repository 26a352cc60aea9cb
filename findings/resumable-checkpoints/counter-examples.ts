import { inOutline } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'core/resumable-parallel-agent',
    py: inOutline('"resumable":true', '"resumable":false'),
    at: '/turns/0/parallel_10/empty',
  },
];
