import { changing } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'core/plain-chat',
    py: changing((run) =>
      Object.assign(run.modelCalls[0].request, { generationConfig: { thinkingConfig: { includeThoughts: true } } }),
    ),
    at: '/turns/0/requests/0/config/thinkingConfig',
  },
];
