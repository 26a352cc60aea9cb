import { changing, inOutline } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'workflows/task-results',
    js: inOutline('"mode":"task"', '"mode":"chat"'),
    at: '/turns/0/requests/3/history/text',
  },
  {
    case: 'workflows/task-results',
    js: changing((run) => Object.assign(run.modelCalls[3].request.contents[0].parts[0], { text: 'Make lunch' })),
    at: '/turns/0/requests/3/history/text',
  },
];
