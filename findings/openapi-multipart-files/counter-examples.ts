import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'openapi/loosely-written-spec',
    js: replacing('nSage', 'nMint'),
    at: '/turns/0/(service)/service-request/API#2/body',
  },
];
