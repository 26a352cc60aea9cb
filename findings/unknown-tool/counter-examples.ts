import { inRequests } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'tools/unknown-tool',
    py: inRequests('"functionDeclarations":[', '$&{"name":"sweep_floor"},'),
    at: '/turns/0/pantry/error',
  },
];
