import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'routes/delete-artifact',
    js: replacing('"status":204', '"status":202'),
    at: '/turns/1/(route)/response/DELETE ~1apps~1{app}~1users~1{user}~1sessions~1{session}~1artifacts~1plan.txt/body',
  },
];
