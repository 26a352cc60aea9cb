import { replacing } from '../../tests/support/faults.ts';

export const counterExamples = [
  { case: 'mcp/over-http', js: replacing('"idle":0', '"idle":2'), at: '/turns/2/atlas/result/visit/idle' },
];
