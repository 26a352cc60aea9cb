import { changing, events } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'workflows/nodes-as-tools',
    py: changing((run) => Object.assign(events(run)[6], { branch: 'other' })),
    at: '/turns/1/other/user/result/adk_request_input/@branch',
  },
];
