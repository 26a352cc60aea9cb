import { changing, sent } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'streaming/remark-not-partial',
    py: changing((run) =>
      sent(run).unshift({ ...sent(run)[0], content: { role: 'model', parts: [{ text: 'Psst.' }] } }),
    ),
    at: '/turns/0/(server)/pantry/text',
  },
];
