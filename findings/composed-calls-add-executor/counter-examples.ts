import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'core/building-blocks',
    js: replacing(
      '"executor_for_composed_calls":{"made":[true,true]',
      '"executor_for_composed_calls":{"made":[true,false]',
    ),
    at: '/turns/0/shipwright/result/attempt#57/executor_for_composed_calls/made/1',
  },
];
