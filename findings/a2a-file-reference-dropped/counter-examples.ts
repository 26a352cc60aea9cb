import { inSession } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'multimodal/user-sends-picture@a2a',
    js: inSession('iVBORw0KGgo=', 'AAAA'),
    at: '/turns/0/user/media/inlineData/data',
  },
  {
    case: 'multimodal/user-sends-picture@a2a',
    py: inSession('[A2A file', 'Sell the boat. [A2A file'),
    at: '/turns/0/user/text#2',
  },
  {
    case: 'multimodal/user-sends-picture@a2a',
    js: inSession('application/pdf', 'text/plain'),
    at: '/turns/0/user/text#2',
  },
];
