import { inRequests, replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'templates/escaped-placeholders',
    js: inRequests('Keep $4', 'Keep $5'),
    at: '/turns/0/requests/0/instruction/text',
  },
  { case: 'templates/escaped-without-state@server', js: replacing('`cost`', '`shop`'), at: '/turns/0/outcome' },
];
