import { inOutline } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'workflows/node-tool-asks-in-agent-node',
    js: inOutline('"kind":"llm"', '"kind":"function"'),
    at: '/turns/1/fitting@‹fitting#1›/ask_size/call/adk_request_input',
  },
];
