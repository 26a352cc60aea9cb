import type { Cause } from '../../harness/known/cause.ts';

export const cause: Cause = {
  occurrences({ traces, onlyRequests }) {
    if (!traces.py.outline?.app?.cachesContext || traces.js.outline?.app?.cachesContext) return [];
    return [{ affects: 'value', explains: onlyRequests.py.filter(({ model }) => model.includes('cachedContents')) }];
  },
};
