import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'transfers/single-turn-sub-agent',
    js: replacing('missing feature: singleTurnSubAgentTool', 'No spoon'),
    at: '/turns/0/chef/error',
  },
];
