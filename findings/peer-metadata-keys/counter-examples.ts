import { changing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'task-states/peer-reply-shapes',
    js: changing((run) => Object.assign(run.peerCalls[2], { replyMetadata: undefined })),
    at: '/turns/2/courier/signal/escalate',
  },
];
