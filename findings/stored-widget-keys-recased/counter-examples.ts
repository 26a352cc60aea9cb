import { inSession } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'handover/widget-from-reference@server',
    js: inSession('"borderPx":2', '"borderPx":3'),
    at: '/turns/0/gallery/widget/payload/frameStyle/borderPx',
  },
];
