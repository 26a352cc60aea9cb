import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'skills/files-found',
    js: replacing('{"timer.py":{"src":"print(1)"}}', '{"timer.py":{"src":"print(2)"}}'),
    at: '/turns/2/baker/result/read_folder/scripts/timer.py/src',
  },
];
