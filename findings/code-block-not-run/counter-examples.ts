import { inOutline, inSession } from '../../tests/support/faults.ts';

export const counterExamples = [
  {
    case: 'code/block-runs@run',
    js: inOutline('"codeExecutor"', '"other"'),
    at: '/turns/0/surveyor/media/executableCode',
  },
  { case: 'code/block-runs@run', js: inSession('40 * 15', '40 * 16'), at: '/turns/0/surveyor/text' },
];
