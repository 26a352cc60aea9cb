import { changing, events, replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'workflows/agent-nodes',
    js: changing((run) => Object.assign(events(run)[3].content.parts[0], { text: 'Hm' })),
    at: '/turns/0/user/text#3',
  },
  {
    case: 'workflows/agent-nodes',
    js: replacing('"contents":[{"parts":[{"text":"Bonjour', '"contents":[{"parts":[{"text":"Salut'),
    at: '/turns/0/requests/1/history/text',
  },
];
