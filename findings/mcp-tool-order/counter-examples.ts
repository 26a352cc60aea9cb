import { inOutline } from '../../tests/support/faults.ts';

export const counterExamples = [
  { case: 'mcp/tool-order', js: inOutline('"mcp":true', '"mcp":false'), at: '/turns/0/requests/0/tools/@order' },
];
