import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'workflows/nodes-as-tools',
    js: replacing('{"name":"measure","description"', '{"response":{"type":"STRING"},"name":"measure","description"'),
    at: '/turns/0/requests/0/tools/measure/response/type',
  },
];
