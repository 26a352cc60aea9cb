import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'routes/create-named-with-state',
    js: replacing('"lane":"a"', '"lane":"b"'),
    at: '/turns/0/(route)/response/POST ~1apps~1{app}~1users~1{user}~1sessions~1gala/body/state/lane',
  },
];
