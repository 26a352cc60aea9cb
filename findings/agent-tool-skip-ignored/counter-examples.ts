import { inOutline } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'tools/agent-tool-skips-summary',
    js: inOutline('"skipsSummarization":true,', ''),
    at: '/turns/0/harbour/text',
  },
];
