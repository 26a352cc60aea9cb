import { inRequests } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'core/plain-chat',
    py: inRequests('"systemInstruction":{"parts":[{"text":"', '$&Apply the rules. '),
    at: '/turns/0/requests/0/instruction/text',
  },
];
