import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  ...['900', '1001'].map((count) => ({
    case: 'compaction/at-threshold',
    py: replacing('"promptTokenCount":1000', `"promptTokenCount":${count}`),
    at: '/turns/1/user/action/compaction',
  })),
];
