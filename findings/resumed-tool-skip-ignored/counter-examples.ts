import { inSession } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'confirmations/approved-tool-skips-summary',
    js: inSession('"skipSummarization":true', '"skipSummarization":false'),
    at: '/turns/1/agent_1/text',
  },
];
