import { inOutline } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'tools/callback-edits-arguments',
    js: inOutline('"beforeTool"', '"afterTool"'),
    at: '/turns/0/lifeguard/call/heat/degrees',
  },
];
