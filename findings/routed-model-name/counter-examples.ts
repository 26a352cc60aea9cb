import { inRequests } from '../../tests/support/faults.ts';

export const counterExamples = [
  { case: 'core/fallback-model', js: inRequests('gemini-2.5-pro', 'gemini-2.0-pro'), at: '/turns/0/requests/0/model' },
];
