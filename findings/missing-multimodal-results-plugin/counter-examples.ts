import { changing, events } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'tools/two-calls',
    py: changing((run) => events(run)[2].content.parts.push({ inlineData: { data: 'AA==', mimeType: 'image/png' } })),
    at: '/turns/0/pantry/media/inlineData',
  },
];
