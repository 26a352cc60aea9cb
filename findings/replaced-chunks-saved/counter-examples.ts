import { inOutline } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'streaming/callback-replaces-reply',
    js: inOutline('"afterModel"', '"afterTool"'),
    at: '/turns/0/ferry/text',
  },
];
