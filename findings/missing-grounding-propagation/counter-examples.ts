import { changing, events } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'core/typed-agent-tool',
    py: changing((run) => Object.assign(events(run).at(-1).actions, { stateDelta: { has_sources: true } })),
    at: '/turns/0/harbour/state/has_sources',
  },
];
