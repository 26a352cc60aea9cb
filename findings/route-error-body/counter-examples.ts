import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'routes/run-unknown-session',
    js: replacing('"status":404', '"status":500'),
    at: '/turns/0/(route)/response/status',
  },
  {
    case: 'routes/run-unknown-session',
    js: replacing('Session not found', 'Artifact not found'),
    at: '/turns/0/(route)/response/body/detail',
  },
];
