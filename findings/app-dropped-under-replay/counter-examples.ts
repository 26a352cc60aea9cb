import { changing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'plugins/app-under-replay',
    js: changing((run) => Object.assign(run.outline, { plugins: [] })),
    at: '/turns/0/registrar/state/agent_hooks',
  },
];
