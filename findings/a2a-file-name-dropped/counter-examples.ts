import { inSession } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'multimodal/user-sends-picture@server',
    js: inSession(/,?"displayName":"boat.png"/g, ''),
    at: '/turns/0/user/media/inlineData/displayName',
  },
];
