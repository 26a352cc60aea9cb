import { spoilingRow } from '../../tests/support/titled-rows.ts';

export const counterExamples = [
  {
    case: 'core/building-blocks',
    js: spoilingRow('clone_shares_lists/made/2'),
    at: '/turns/0/shipwright/result/attempt#39/clone_shares_lists/made/2',
  },
];
