import type { Json } from '../../harness/core/json.ts';
import { asObject, asText, sameJson } from '../../harness/core/json.ts';
import { tryParseJson } from '../../harness/core/json-text.ts';
import { unique } from '../../harness/core/lists.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { savedSteps } from '../../harness/known/evidence.ts';
import type { Step, Turn } from '../../harness/trace/trace.ts';

const TAGGED = /^<a2a_datapart_json>(.*)<\/a2a_datapart_json>$/s;

function dataIn({ name, value }: Step): Json | undefined {
  const bytes = name === 'inlineData' ? Buffer.from(asText(asObject(value).data), 'base64').toString() : '';
  return tryParseJson(TAGGED.exec(bytes)?.[1] ?? '');
}

/** Texts and data in the order in which they were sent. Neighbouring texts are one step, so they are taken apart. */
const piecesOf = (steps: Step[]): (Json | undefined)[] =>
  steps.flatMap((step) => (step.kind === 'text' ? (step.pieces ?? [step.value]) : [dataIn(step)]));

export const cause: Cause = {
  occurrences: ({ turns }) =>
    turns.flatMap(({ py, js, only }) => {
      const authors = unique(only.py.filter((step) => dataIn(step) !== undefined).map(({ author }) => author));
      return authors.flatMap((author): Occurrence[] => {
        const said = (turn: Turn) =>
          savedSteps(turn).filter(
            (step) => step.author === author && (step.kind === 'text' || dataIn(step) !== undefined),
          );
        const [ours, theirs] = [piecesOf(said(py)), piecesOf(said(js))];
        const agree = (piece: Json | undefined, index: number) =>
          piece === theirs[index] || sameJson(piece, tryParseJson(asText(theirs[index])));
        return ours.length === theirs.length && ours.every(agree)
          ? [{ affects: 'value', explains: [...said(py), ...said(js)] }]
          : [];
      });
    }),
};
