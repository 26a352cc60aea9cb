import { inOutline } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'transfers/after-agent-after-transfer',
    py: inOutline('"afterAgent"', '"afterTool"'),
    at: '/turns/0/switchboard/state/logged',
  },
];
