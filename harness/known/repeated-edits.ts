import { asObject, asText, type Json, type JsonObject, sameJson, valueAt } from '../core/json.ts';
import { groupBy } from '../core/lists.ts';
import { LANGUAGES, type Language } from '../core/sides.ts';
import { isOutside, isStateWrite } from '../trace/steps.ts';
import { STATE_SNAPSHOT } from '../trace/streams/ag-ui.ts';
import type { Step, Trace, Turn } from '../trace/trace.ts';
import { lastsIn, savedSteps } from './evidence.ts';
import { joinedAcross } from './parted-texts.ts';
import { drop, type Edit, set } from './recogniser.ts';
import type { TurnView, View } from './view.ts';

/**
 * A session's steps recur in what clients are sent, and its writes in the state. These further edits keep the copies in
 * line with a recogniser's own, so that one cause is one finding on every surface.
 */
export function repeatedEdits(edits: Edit[], { traces, turns }: View): Edit[] {
  const dropped = new Set(edits.flatMap((edit) => ('drop' in edit ? [edit.drop] : [])));
  const patches = new Map(edits.flatMap((edit) => ('target' in edit ? [[edit.target, edit.patch] as const] : [])));
  return LANGUAGES.flatMap((language) => [
    ...turns.flatMap((turn) => dropSentCopies(turn, language, dropped)),
    ...turns.flatMap((turn) => dropFieldsOfEmptied(turn, language, dropped)),
    ...turns.flatMap((turn) => joinedAcross(turn[language], dropped)),
    ...turns.flatMap((turn) => rewriteSentWrites(turn[language], patches)),
    ...restate(traces[language], traces[language === 'py' ? 'js' : 'py'], dropped, patches),
  ]);
}

/** What an event says about itself goes with its last step. */
function dropFieldsOfEmptied(turn: TurnView, language: Language, dropped: Set<object>): Edit[] {
  const events = groupBy(savedSteps(turn[language]), ({ lastEvent }) => lastEvent);
  return turn.only[language]
    .filter(
      (step) => step.kind === 'field' && !isOutside(step) && events.get(step.event)?.every((each) => dropped.has(each)),
    )
    .map(drop);
}

/** Only what the other side's client did not get counts as a copy. A node's input is never sent. */
function dropSentCopies(turn: TurnView, language: Language, dropped: Set<object>): Edit[] {
  const unmatched = [
    ...turn.only[language],
    ...turn.pairs.filter(({ py, js }) => py.kind === 'text' && py.value !== js.value).map((pair) => pair[language]),
  ].filter((step) => isOutside(step) && !dropped.has(step));
  if (unmatched.length === 0) return [];

  const left = new Map(unmatched.map((step) => [step, piecesOf(step)]));
  const takeOut = ({ kind, name }: Step, value: Json): boolean => {
    for (const [step, pieces] of left) {
      const run = step.kind === kind && step.name === name ? runOf(pieces, value) : undefined;
      if (run) return pieces.splice(...run).length > 0;
    }
    return false;
  };
  for (const original of turn[language].steps.filter(
    (step) => dropped.has(step) && !isOutside(step) && step.author !== 'user',
  )) {
    if (!takeOut(original, original.value)) for (const piece of original.pieces ?? []) takeOut(original, piece);
  }
  return [...left]
    .filter(([step, pieces]) => pieces.length < piecesOf(step).length)
    .map(([step, pieces]) =>
      pieces.length === 0 ? drop(step) : set(step, { value: pieces.join(''), pieces: pieces.map(asText) }),
    );
}

/** Where a value stands among pieces, and how many it takes up: text may have been streamed in several. */
function runOf(pieces: Json[], value: Json): [number, number] | undefined {
  for (const [start, piece] of pieces.entries()) {
    if (sameJson(piece, value)) return [start, 1];
    let [text, count] = ['', 0];
    while (typeof value === 'string' && text !== value && value.startsWith(text) && start + count < pieces.length)
      text += asText(pieces[start + count++]);
    if (count > 0 && text === value) return [start, count];
  }
  return undefined;
}

const piecesOf = ({ pieces, value }: Step): Json[] => [...(pieces ?? [value])];

function rewriteSentWrites({ steps }: Turn, patches: Map<object, Partial<Step>>): Edit[] {
  const sent = steps.filter((step) => step.kind === 'state' && isOutside(step));
  return steps.filter(isStateWrite).flatMap((write) => {
    const value = patches.get(write)?.value;
    if (value === undefined) return [];
    return sent
      .filter((copy) => copy.name === write.name && sameJson(copy.value, write.value))
      .map((copy) => set(copy, { value }));
  });
}

/** Where the state holds the last write and that write was edited, it gets the last write that remains. */
function restate(trace: Trace, other: Trace, dropped: Set<object>, patches: Map<object, Partial<Step>>): Edit[] {
  const steps = trace.turns.flatMap((turn) => turn.steps);
  if (!steps.some((step) => isStateWrite(step) && (dropped.has(step) || patches.has(step)))) return [];

  const writtenByOther = new Set(
    other.turns.flatMap((turn) => turn.steps.filter(lastsIn(other)).map(({ name }) => name)),
  );
  const [before, after] = [new Map<string, Json>(), new Map<string, Json>()];
  // A key that has no write left keeps its first value, which a side that never wrote it still has.
  const remaining = (key: string) =>
    after.has(key) ? after.get(key) : writtenByOther.has(key) ? undefined : valueAt(other.state, [key]);
  const restated = (state: JsonObject): JsonObject =>
    Object.fromEntries(
      Object.entries(state)
        .map(([key, value]) => [key, before.has(key) && sameJson(value, before.get(key)) ? remaining(key) : value])
        .filter(([, value]) => value !== undefined),
    );

  const lasts = lastsIn(trace);
  const snapshots = steps.flatMap((step): Edit[] => {
    if (step.name === STATE_SNAPSHOT && isOutside(step)) return [set(step, { value: restated(asObject(step.value)) })];
    if (!lasts(step)) return [];
    before.set(step.name, step.value);
    if (!dropped.has(step)) after.set(step.name, { ...step, ...patches.get(step) }.value);
    return [];
  });
  return [...snapshots, set(trace, { state: trace.state && restated(trace.state) })];
}
