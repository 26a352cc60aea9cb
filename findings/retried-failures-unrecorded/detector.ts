import { memberOf } from '../../harness/core/outline.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { bothDeclare, bothMembers, eventWith } from '../../harness/known/evidence.ts';
import { nodeNames } from '../../harness/trace/node-path.ts';

export const cause: Cause = {
  occurrences: (view) =>
    view.turns.flatMap(({ only, pairs, py }) =>
      only.py.flatMap((error): Occurrence[] => {
        if (error.kind !== 'error' || error.outside || error.node === '') return [];
        // A node that gives no output leaves no event when it succeeds, but the node that launched it goes on.
        const isRetried = pairs.some(
          ({ py: later }) =>
            later.event > error.event &&
            (later.node === error.node || (later.kind === 'output' && error.node.startsWith(`${later.node}/`))),
        );
        // An outline lacks the nodes that code launches.
        const isListed = bothMembers(view, nodeNames(error.node).at(-1), () => true);
        const declared = isListed
          ? bothDeclare(view, (outline) => nodeNames(error.node).some((name) => memberOf(outline, name)?.retries))
          : undefined;
        return (declared ?? isRetried) ? [{ affects: 'value', explains: eventWith(py, error) }] : [];
      }),
    ),
};
