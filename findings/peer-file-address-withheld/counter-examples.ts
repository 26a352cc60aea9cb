import { inSession } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'task-states/peer-sends-files',
    js: inSession('image/png', 'image/gif'),
    at: '/turns/0/courier/media/fileData',
  },
];
