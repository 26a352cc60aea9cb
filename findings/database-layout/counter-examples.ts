import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'database/state-delta',
    js: replacing('PRIMARY KEY (app_name, user_id)', 'PRIMARY KEY (app_name)'),
    at: '/tables/user_states/primaryKey',
  },
  {
    case: 'database/state-delta',
    js: replacing('"id":"character varying(191)', '"id":"character varying(255)'),
    at: '/tables/events/columns/id',
  },
];
