import { inSession } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'multimodal/user-sends-picture@a2a',
    js: inSession('iVBORw0KGgo=', 'AAAA'),
    at: '/turns/0/user/media/inlineData/data',
  },
];
