import { changing, events } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'core/plain-chat',
    py: changing((run) =>
      Object.assign(events(run)[1], { avgLogprobs: -0.5, actions: { stateDelta: { confidence: 1 } } }),
    ),
    at: '/turns/0/greeter/state/confidence',
  },
];
