import { changing, inRequests, replacing, sent } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'context/output-key-after-remark@run',
    js: replacing('"minutes":"Carried."', '"minutes":"Lost."'),
    at: '/turns/0/secretary/state/minutes#2',
  },
  {
    case: 'context/output-key-after-remark@run',
    py: replacing('"minutes":"Counting. "', '"minutes":"Other"'),
    at: '/turns/0/secretary/state/minutes#2',
  },
  {
    case: 'context/output-key-after-remark@run',
    py: changing((run) => Object.assign(run.session.state, { minutes: 'Lost.' })),
    at: '/state/minutes',
  },
  {
    case: 'context/output-key-after-remark@ag-ui',
    js: changing((run) => Object.assign(sent(run).at(-2).snapshot, { minutes: 'Lost.' })),
    at: '/turns/0/(ag-ui)/adapter/ui-event/STATE_SNAPSHOT/minutes',
  },
  {
    case: 'templates/output-key-of-a-remark',
    js: inRequests('Mind gold and .', 'Mind lead and .'),
    at: '/turns/0/requests/1/instruction/text',
  },
];
