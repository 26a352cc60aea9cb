import { inOutline, replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'compaction/anchored-below-threshold',
    js: replacing('"promptTokenCount":600', '"promptTokenCount":60'),
    at: '/turns/2/system/text',
  },
  {
    case: 'compaction/anchored-below-threshold',
    js: inOutline('AnchoredContext', 'TokenBasedContext'),
    at: '/turns/2/system/text',
  },
];
