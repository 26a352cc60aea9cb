import { changing, events } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'context/output-key-after-remark@a2a',
    js: changing((run) => Object.assign(events(run)[4].actions.stateDelta, { minutes: 'Other' })),
    at: '/turns/0/secretary/state/minutes#3',
  },
];
