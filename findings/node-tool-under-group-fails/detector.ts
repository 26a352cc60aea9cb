import { memberOf, toolOf } from '../../harness/core/outline.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { failsSilently } from '../../harness/known/evidence.ts';
import { holdsLiteralOf } from '../../harness/known/plugins.ts';
import { refusalBy } from '../../harness/known/refusal.ts';
import type { View } from '../../harness/known/view.ts';
import type { Step } from '../../harness/trace/trace.ts';

const refusal = refusalBy(
  'py',
  (words, { outline }) =>
    words.includes('_event_queue is not set') &&
    Object.values(outline?.members ?? {}).some(({ tools }) => Object.values(tools).some(({ kind }) => kind === 'node')),
);

export const cause: Cause = {
  ...refusal,
  occurrences: (view) => [...(refusal.occurrences?.(view) ?? []), ...underGroup(view)],
};

/** The failure may be caught by a plugin, or be kept from an A2A client. */
function underGroup({
  turns,
  traces: {
    py: { outline },
  },
}: View): Occurrence[] {
  const catchers = (outline?.plugins ?? []).filter(({ hooks }) => hooks.includes('onToolError'));
  if (!['sequence', 'loop', 'parallel'].includes(memberOf(outline, outline?.root)?.kind ?? '')) return [];
  const isNodeCall = ({ kind, name, author }: Step) =>
    kind === 'call' && toolOf(outline, name, author)?.kind === 'node';
  const unsaid = turns
    .filter(({ py }) => failsSilently(py))
    .flatMap(({ pairs }) => pairs.filter(({ py }) => !py.outside && isNodeCall(py)))
    .map((after): Occurrence => ({ affects: 'run', explains: [], after }));
  const caught = turns.flatMap(({ pairs, only }) =>
    pairs
      .filter(({ py }) => py.kind === 'result' && toolOf(outline, py.name, py.author)?.kind === 'node')
      .filter(({ py }) => holdsLiteralOf(catchers, { reference: py.value }))
      .map(
        ({ py, js }): Occurrence => ({
          affects: 'branch',
          explains: [py, ...only.js.filter(({ branch }) => branch.includes(`@${js.call}`))],
        }),
      ),
  );
  return [...unsaid, ...caught];
}
