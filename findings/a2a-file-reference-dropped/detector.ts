import { asText } from '../../harness/core/json.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import type { Fact } from '../../harness/trace/trace.ts';

const isPlaceholder = ({ value }: Fact): boolean => asText(value).includes('[A2A file reference not loaded:');
const isReference = ({ kind, name }: Fact): boolean => kind === 'media' && name === 'fileData';

export const cause: Cause = {
  occurrences: ({ turns }) =>
    turns.flatMap(({ py, only }): Occurrence[] => {
      const placeholders = py.steps.filter((step) => step.author === 'user' && isPlaceholder(step));
      const references = only.js.filter((step) => step.author === 'user' && isReference(step));
      return placeholders.length > 0 && references.length > 0
        ? [{ affects: 'value', explains: [...placeholders, ...references] }]
        : [];
    }),
};
