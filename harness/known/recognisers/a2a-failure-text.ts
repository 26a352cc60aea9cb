import { asText } from '../../core/json.ts';
import { type Recogniser, set } from '../recogniser.ts';

export const a2aFailureText: Recogniser = {
  id: 'a2a-failure-text',
  edits: ({ steps }) =>
    steps
      .filter(({ py, js }) => py.author === 'last-status' && js.author === 'last-status')
      .filter(
        ({ py, js }) =>
          py.value === 'Agent execution failed. (error_id: ‹error›)' &&
          asText(js.value).startsWith('Agent run failed: '),
      )
      .map(({ py, js }) => set(js, { value: py.value })),
};
