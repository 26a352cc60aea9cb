import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { agentToolAround, answerOf } from '../../harness/known/evidence.ts';
import type { HistoryItem } from '../../harness/trace/trace.ts';

export const cause: Cause = {
  occurrences: ({ requests, traces }) =>
    requests.flatMap(({ js, only, pairs }): Occurrence[] => {
      const { turns, requests: asked } = traces.js;
      const ofOthers = [
        ...turns.flatMap(({ steps }) => steps).filter(({ author }) => author !== js.agent),
        ...asked
          .filter(({ agent }) => agent !== js.agent && (!traces.js.hasSession || agentToolAround(traces.js, agent)))
          .flatMap(answerOf),
      ].filter(({ kind }) => kind === 'thought');
      const shown = only.js.filter(
        ({ kind, role, value }) =>
          kind === 'thought' && role === 'user' && ofOthers.some((each) => each.value === value),
      );
      // Texts that a thought stands between are not read as one.
      const rest = js.history.filter((item) => !shown.includes(item));
      const split = pairs.flatMap(({ py: whole, js: piece }) => {
        const pieces = textsAround(piece, rest);
        return pieces.length > 1 && pieces.map(({ value }) => value).join('') === whole.value ? pieces : [];
      });
      return shown.length > 0 ? [{ affects: 'value', explains: [...shown, ...split] }] : [];
    }),
};

function textsAround(piece: HistoryItem, history: HistoryItem[]): HistoryItem[] {
  const interrupts = ({ kind, speaker, role }: HistoryItem) =>
    kind !== 'text' || speaker !== piece.speaker || role !== piece.role;
  const at = history.indexOf(piece);
  const end = history.findIndex((item, index) => index >= at && interrupts(item));
  return history.slice(history.slice(0, at).findLastIndex(interrupts) + 1, end < 0 ? undefined : end);
}
