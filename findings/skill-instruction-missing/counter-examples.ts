import { inRequests } from '../../tests/support/faults.ts';

export const counterExamples = [
  { case: 'skills/listed', js: inRequests('Bake bread.', 'Bake cakes.'), at: '/turns/0/requests/0/instruction/text' },
  {
    case: 'skills/listed',
    py: inRequests('right after loading a skill.', 'right after loading a skill.\\n\\nNever use salt.'),
    at: '/turns/0/requests/0/instruction/text',
  },
];
