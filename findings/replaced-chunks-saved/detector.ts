import { asText } from '../../harness/core/json.ts';
import { hasHook, literalsIn, memberOf } from '../../harness/core/outline.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { arrangementOf } from '../../harness/known/cause.ts';
import { bothDeclare, eventWith, hasFailed, loneInEvent, requestsIn } from '../../harness/known/evidence.ts';
import { isMadeOf } from '../../harness/known/parted-texts.ts';
import type { TurnView, View } from '../../harness/known/view.ts';
import type { Step } from '../../harness/trace/trace.ts';

export const cause: Cause = {
  occurrences: (view) => [
    ...joinedPieces(view),
    ...beforeFailure(view),
    ...view.turns.flatMap((turn) => piecesApart(view, turn)),
  ],
};

const joinedPieces = (view: View): Occurrence[] =>
  view.turns.flatMap(({ pairs, only }) =>
    pairs.flatMap(({ py, js }): Occurrence[] => {
      // An after-agent callback's words may follow on both sides.
      const [answer, ...later] = py.pieces ?? [py.value];
      const own = js.pieces?.slice(0, js.pieces.length - later.length) ?? [];
      const endsAlike = asText(js.value).endsWith(asText(py.value));
      if (
        py.kind !== 'text' ||
        py.outside ||
        py.value === js.value ||
        !endsAlike ||
        (own.at(-1) !== answer && js.pieces?.at(-1) !== py.value)
      )
        return [];
      if (bothDeclare(view, (outline) => hasHook(outline, js.author, 'afterModel')) === false) return [];
      if (view.traces.js.via && !view.traces.js.requests.some(({ streaming }) => streaming)) return [];
      // What adk-js saved ahead of the whole answer is what adk-python sent in pieces.
      const saved = asText(js.value).slice(0, -asText(py.value).length);
      const sent = only.py.filter(({ outside, kind, value }) => outside && kind === 'text' && value === saved);
      const extra = only.js.filter(
        ({ outside, kind, value }) => outside && kind === 'text' && js.pieces?.includes(asText(value)),
      );
      const chunks = Math.max(
        0,
        ...requestsIn(view.traces.js, js.position.turn)
          .filter(({ agent }) => agent === js.author)
          .map((each) => each.chunks.length),
      );
      // A chunk with a call is handed on twice, and the stream ends with one more response.
      const isOnePerChunk = own.length <= 2 * chunks + 2 && own.every((piece) => piece === answer);
      return sent.length > 0 || isOnePerChunk ? [{ affects: 'branch', explains: [py, ...sent, ...extra] }] : [];
    }),
  );

/** Where the event of each piece holds more than text, the pieces stay apart. */
function piecesApart(view: View, { pairs, only, py: turn }: TurnView): Occurrence[] {
  return pairs.flatMap(({ py, js }): Occurrence[] => {
    if (
      py.kind !== 'text' ||
      py.outside ||
      py.value !== js.value ||
      !view.traces.js.requests.some(({ streaming }) => streaming)
    )
      return [];
    if (!bothDeclare(view, (outline) => hasHook(outline, js.author, 'afterModel'))) return [];
    const isRepeat = ({ kind, author, value, outside }: Step) =>
      (kind === 'text' || kind === 'output') &&
      (author === js.author || outside === 'a2a') &&
      asText(value).replaceAll(asText(js.value), '') === '';
    // A repeat may have paired up with what another callback says on adk-python alone.
    const mispaired = pairs
      .filter(
        (pair) => pair.py.value !== pair.js.value && literalsIn(view.traces.py.outline).includes(asText(pair.py.value)),
      )
      .map((pair) => pair.js);
    const unmatched = [...only.js, ...mispaired];
    const repeats = unmatched
      .filter((step) => !step.outside && isRepeat(step))
      .flatMap((step) => loneInEvent(unmatched, step));
    const sent = [...only.py, ...only.js].filter((step) => step.outside && isRepeat(step));
    const shown = view.requests
      .flatMap((request) => [
        ...request.pairs.map((pair) => [pair.js, pair.py]),
        ...[...request.only.py, ...request.only.js].map((item) => [item]),
      ])
      // On adk-python, another callback's words may follow.
      .filter(
        ([own, twin]) =>
          own?.kind === 'text' &&
          isMadeOf(asText(own.value), [asText(js.value)]) &&
          isMadeOf(asText(twin?.value), [asText(js.value), ...literalsIn(view.traces.py.outline)]),
      )
      .flat();
    return repeats.length > 0
      ? [{ affects: 'value', explains: [...repeats, ...sent, ...shown, arrangementOf(eventWith(turn, py))] }]
      : [];
  });
}

/** Where the replacement breaks an output schema, adk-js fails on the first piece, which adk-python still sends. */
const beforeFailure = (view: View): Occurrence[] =>
  view.turns
    .filter(({ py, js }) => hasFailed(py) && hasFailed(js))
    .map(({ only }) => ({
      affects: 'value',
      explains: only.py.filter(
        ({ outside, kind, author, value }) =>
          outside === 'server' &&
          kind === 'text' &&
          bothDeclare(
            view,
            (outline) =>
              memberOf(outline, author)?.hasOutputSchema &&
              hasHook(outline, author, 'afterModel') &&
              isMadeOf(asText(value), literalsIn(outline)),
          ),
      ),
    }));
