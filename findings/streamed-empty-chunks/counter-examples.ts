import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'models/progressive-replies',
    js: replacing('Two more', 'Two'),
    at: '/turns/0/relay/result/ask/responses/5/content/parts/2/text',
  },
];
