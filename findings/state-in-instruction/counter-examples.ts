import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'patterns/object-through-state',
    js: replacing('this: {\\"topping\\":\\"olives', 'this: {\\"topping\\":\\"ham'),
    at: '/turns/0/requests/1/instruction/text',
  },
  {
    case: 'workflows/data-into-agent',
    js: replacing('at {\\"per_room\\":40', '$&.5'),
    at: '/turns/0/requests/0/instruction/text',
  },
  { case: 'workflows/data-into-agent', js: replacing('\\"rooms\\":3', '\\"rooms\\":4'), at: '/turns/0/survey/text' },
];
