import type { Located } from '../../harness/compare/difference.ts';
import { isPair } from '../../harness/compare/sequence.ts';
import { toolOf } from '../../harness/core/outline.ts';
import type { Cause } from '../../harness/known/cause.ts';
import { answerOf, pendingBefore, savedSteps } from '../../harness/known/evidence.ts';
import type { RequestTrace, Step } from '../../harness/trace/trace.ts';

export const cause: Cause = {
  occurrences({ traces, turns }) {
    const { via, handover, requests, outline } = traces.py;
    if (via !== 'run' || !handover) return [];
    const pauses = traces.js.turns
      .slice(handover.after)
      .flatMap(savedSteps)
      .filter(({ longRunning }) => longRunning);
    const asks = (request: RequestTrace) =>
      request.turn >= handover.after &&
      answerOf(request).some(
        ({ kind, name }) => kind === 'call' && (toolOf(outline, name)?.longRunning || toolOf(outline, name)?.gated),
      );
    const turn = Math.min(
      ...[...pauses.map(({ position }) => position), ...requests.filter(asks)].map((each) => each.turn),
      // A workflow that was handed over at a question begins again, and so asks again.
      ...(pendingBefore(traces.js, handover.after).some(({ node }) => node) ? [handover.after] : []),
    );
    const isTyped = ({ author, event, kind }: Step) => author === 'user' && event === 0 && kind === 'result';
    const answers = turns
      .slice(turn + 1)
      .flatMap(({ only }) =>
        only.py.some(isTyped)
          ? [...only.py, ...only.js].filter(({ author, event }) => author === 'user' && event === 0)
          : [],
      );
    // The line that should have ended the command is taken for an answer too, so that nothing is saved.
    const unsaved = traces.py.turns.slice(turn).filter(({ outcome }) => outcome === 'no-session');
    const isAfterPause = ({ about, turn: index = 0 }: Located) =>
      !traces.py.hasSession &&
      index >= turn &&
      about.requests !== undefined &&
      (about.items !== undefined || !isPair(about.requests));
    return [{ affects: 'run', explains: [...answers, ...unsaved, isAfterPause], altersInput: true }];
  },
};
