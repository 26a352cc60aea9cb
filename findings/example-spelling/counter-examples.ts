import { inRequests } from '../../tests/support/faults.ts';

const at = '/turns/0/requests/0/instruction/text';

export const counterExamples = [
  { case: 'context/examples-for-the-query', js: inRequests('grams', 'ounces'), at },
  { case: 'context/example-with-object', js: inRequests('insured=true', 'insured=false'), at },
];
