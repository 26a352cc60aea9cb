import { inOutline } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'plugins/plugin-after-agent-hook',
    js: inOutline('"afterAgent"', '"afterTool"'),
    at: '/turns/0/sweeper/state/clocked_out',
  },
  { case: 'plugins/overrides-agent', js: inOutline('"beforeAgent",', ''), at: '/turns/0/clerk/text' },
];
