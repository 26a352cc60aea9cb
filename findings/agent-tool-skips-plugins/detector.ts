import { toolOf } from '../../harness/core/outline.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { bothDeclare, isWithin, loneInEvent } from '../../harness/known/evidence.ts';
import { holdsLiteralOf, isPluginsWrite } from '../../harness/known/plugins.ts';

export const cause: Cause = {
  occurrences(view) {
    const { outline } = view.traces.py;
    // Under `adk run` no hook of a plugin is called, which is another finding.
    if (!outline || view.traces.js.via === 'run' || !bothDeclare(view, ({ plugins }) => plugins.length > 0)) return [];
    return view.turns.flatMap((turn) =>
      turn.pairs.flatMap(({ py, js }): Occurrence[] => {
        if (py.kind !== 'result' || py.outside || toolOf(outline, py.name, py.author)?.kind !== 'agent') return [];
        const writes = loneInEvent(turn.only.py, py).filter((step) =>
          isPluginsWrite(view, turn, step, outline.plugins),
        );
        if (!holdsLiteralOf(outline.plugins, { reference: py.value, candidate: js.value }))
          return [{ affects: 'value', explains: writes }];
        // A hook that answers in the inner agent's place saves its requests too.
        const requests = view.onlyRequests.js.filter(
          ({ turn: index, agent = py.name }) => index === turn.index && isWithin(outline, agent, py.name),
        );
        return [{ affects: 'branch', explains: [py, ...writes, ...requests] }];
      }),
    );
  },
};
