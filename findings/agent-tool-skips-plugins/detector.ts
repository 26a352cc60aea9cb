import type { Located } from '../../harness/compare/difference.ts';
import type { Plugin } from '../../harness/core/outline.ts';
import { toolOf } from '../../harness/core/outline.ts';
import { partedAt } from '../../harness/known/agent-tools.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import {
  answerOf,
  bothDeclare,
  failureWith,
  isLaunched,
  isWithin,
  loneInEvent,
  requestsIn,
  typedIn,
} from '../../harness/known/evidence.ts';
import { differInCount, holdsLiteralOf, isPluginsWrite, liesInWordsOf } from '../../harness/known/plugins.ts';
import { agentToolAround } from '../../harness/known/tools-around.ts';
import type { View } from '../../harness/known/view.ts';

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
    return [
      ...inSession,
      { affects: 'value', explains: [isInnerRequest] },
      ...view.requests
        .filter(({ pairs }) =>
          pairs.some(
            ({ py, js }) =>
              py.kind === 'result' && holdsLiteralOf(outline.plugins, { reference: py.value, candidate: js.value }),
          ),
        )
        .flatMap(({ py }) => partedAt(view, py)),
      ...refusedInputs(view, outline.plugins),
      ...countedRuns(view, outline.plugins),
    ];
  },
};

/** The message that a hook has put in place of the inner agent's input may not fit its schema. */
const refusedInputs = ({ begun, traces }: View, plugins: Plugin[]): Occurrence[] =>
  begun
    .filter(({ index }) =>
      requestsIn(traces.py, index)
        .flatMap(answerOf)
        .some(({ name }) => toolOf(traces.py.outline, name)?.kind === 'agent'),
    )
    .map(({ py }) => ({
      affects: 'run',
      explains: failureWith(
        py,
        (words) => /validation errors? for /.test(words) && holdsLiteralOf(plugins, { reference: words }),
      ),
    }));

/** A plugin that has seen more runs on adk-python may say so in the message that it makes for a later turn. */
function countedRuns({ turns, traces }: View, plugins: Plugin[]): Occurrence[] {
  const inner = traces.py.requests.find(({ agent }) => agentToolAround(traces.py, agent));
  const messages = turns.slice((inner?.turn ?? turns.length) + 1).flatMap((turn) => typedIn(turn) ?? []);
  const counted = messages.filter(({ py, js }) => differInCount(plugins, py, js));
  return [{ affects: 'value', explains: counted.map(({ py }) => py) }];
}
