import { changing, events } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'widgets/mcp-resource',
    js: changing((run) =>
      Object.assign(events(run)[2].actions, { renderUiWidgets: [{ id: 'map', provider: 'mcp', payload: {} }] }),
    ),
    at: '/turns/0/atlas/widget/id',
  },
];
