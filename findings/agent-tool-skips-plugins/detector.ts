import type { Located } from '../../harness/compare/difference.ts';
import { toolOf } from '../../harness/core/outline.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { agentToolAround, bothDeclare, isLaunched, isWithin, loneInEvent } from '../../harness/known/evidence.ts';
import { holdsLiteralOf, isPluginsWrite, liesInWordsOf } from '../../harness/known/plugins.ts';

export const cause: Cause = {
  occurrences(view) {
    const { outline } = view.traces.py;
    // Under `adk run` no hook of a plugin is called, which is another finding.
    if (!outline || view.traces.js.via === 'run' || !bothDeclare(view, ({ plugins }) => plugins.length > 0)) return [];
    const isInnerRequest = (difference: Located) => {
      const { requests, items } = difference.about;
      const isInput = items?.candidate?.kind === 'text' && items.candidate.role === 'user';
      const hasOtherInput =
        isInput && holdsLiteralOf(outline.plugins, { reference: requests?.reference?.history[0]?.value });
      return (
        agentToolAround(view.traces.py, requests?.reference?.agent) !== undefined &&
        (hasOtherInput || liesInWordsOf(outline.plugins, difference))
      );
    };
    const inSession = view.turns.flatMap((turn) =>
      turn.pairs.flatMap(({ py, js }): Occurrence[] => {
        if (
          py.kind !== 'result' ||
          py.outside ||
          !(toolOf(outline, py.name, py.author)?.kind === 'agent' || isLaunched(view.traces.py, py.author))
        )
          return [];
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
    return [...inSession, { affects: 'value', explains: [isInnerRequest] }];
  },
};
