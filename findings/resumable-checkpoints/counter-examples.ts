import { adding, changing, events, inOutline } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'core/resumable-parallel-agent',
    py: inOutline('"resumable":true', '"resumable":false'),
    at: '/turns/0/parallel_10/empty',
  },
  {
    case: 'core/resumable-parallel-agent',
    py: changing((run) => Object.assign(events(run)[1].actions, { agentState: { at: 1 } })),
    js: adding(1, { author: 'parallel_10', content: undefined, actions: { agentState: { at: 2 } } }),
    at: '/turns/0/parallel_10/action/agentState/at',
  },
];
