import type { Located } from '../../harness/compare/difference.ts';
import { canonical } from '../../harness/core/json.ts';
import { memberOf, toolOf } from '../../harness/core/outline.ts';
import type { Cause } from '../../harness/known/cause.ts';
import { savedSteps } from '../../harness/known/evidence.ts';

export const cause: Cause = {
  occurrences({ traces, turns }) {
    const sent = Object.values(traces.py.metadata ?? {}).map(canonical);
    const readers = turns
      .flatMap(({ py }) => savedSteps(py))
      .filter(({ kind, name, author }) => {
        const code = [
          kind === 'result' ? toolOf(traces.py.outline, name, author) : memberOf(traces.py.outline, author),
          ...(traces.py.outline?.plugins ?? []),
        ];
        return kind === 'state' || code.some((each) => each?.literals.includes('a2a_metadata'));
      });
    const holdsIt = ({ about, reference, candidate }: Located) =>
      readers.some((step) => about.steps?.reference === step) &&
      sent.some((text) => canonical(reference).includes(text) && !canonical(candidate).includes(text));
    return traces.py.via === 'a2a' && sent.length > 0 ? [{ affects: 'branch', explains: [holdsIt] }] : [];
  },
};
