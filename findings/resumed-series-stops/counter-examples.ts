import { inOutline } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'confirmations/resumable-sequence',
    py: inOutline('"resumable":true', '"resumable":false'),
    at: '/turns/1/agent_4/text',
  },
];
