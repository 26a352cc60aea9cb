import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'tools/run-by-the-model',
    js: replacing('googleMaps', 'urlContext'),
    at: '/turns/0/requests/2/tools/googleMaps',
  },
];
