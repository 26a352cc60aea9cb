import { changing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'handover/history-from-reference@server',
    js: changing(({ tables }) => Reflect.deleteProperty(tables, 'app_states')),
    at: '/tables/app_states',
  },
];
