import { adding, inOutline } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'core/escalation-in-a-branch',
    js: inOutline('"kind":"parallel"', '"kind":"sequence"'),
    at: '/turns/0/parallel_2.agent_8/agent_8/text',
  },
  {
    case: 'core/escalation-in-a-branch',
    js: adding(2, { content: { role: 'model', parts: [{ text: 'Before.' }] } }),
    at: '/turns/0/parallel_2.agent_8/agent_8/text',
  },
];
