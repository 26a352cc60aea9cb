import { inRequests } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'code/data-file',
    js: inRequests('Measure fields', 'Measure ponds'),
    at: '/turns/0/requests/0/instruction/text',
  },
];
