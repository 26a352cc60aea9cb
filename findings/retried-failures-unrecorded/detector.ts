import { sameJson } from '../../harness/core/json.ts';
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
        // One of the attempt's writes may have paired up with adk-js's, which must then be that of a later attempt.
        const attempt = eventWith(py, error).flatMap((step) => {
          const theirs = pairs.find((pair) => pair.py === step)?.js;
          const later = only.py.find(
            ({ node, event, name, value }) =>
              node === step.node && event > step.event && name === step.name && sameJson(value, theirs?.value),
          );
          return theirs ? (later ? [step, later] : []) : [step];
        });
        return (declared ?? isRetried) ? [{ affects: 'value', explains: attempt }] : [];
      }),
    ),
};
