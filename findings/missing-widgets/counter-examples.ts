import { changing, events } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'tools/writes-state',
    js: changing((run) =>
      Object.assign(events(run)[2].actions, { renderUiWidgets: [{ id: 'map', provider: 'gallery', payload: {} }] }),
    ),
    at: '/turns/0/pantry/widget',
  },
];
