import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'transfers/both-options-off',
    js: replacing('"systemInstruction":{"parts":[{"text":"', '$&Shout. '),
    at: '/turns/0/requests/0/instruction/text',
  },
];
