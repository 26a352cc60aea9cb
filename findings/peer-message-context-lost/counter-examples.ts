import { changing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'task-states/peer-reply-shapes',
    js: changing((run) => Object.assign(run.peerCalls[1].message, { contextId: undefined })),
    at: '/turns/1/(peer)/peer-request/@context',
  },
];
