import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'tools/long-running-error-swallowed',
    py: replacing('Invoking `order_scan()` failed', 'The scanner is down'),
    at: '/turns/0/archive/result/order_scan',
  },
];
