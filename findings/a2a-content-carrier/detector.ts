import type { Json } from '../../harness/core/json.ts';
import { asObject, asText, sameJson } from '../../harness/core/json.ts';
import { groupBy } from '../../harness/core/lists.ts';
import { drop, type Edit, type Recogniser, set } from '../../harness/known/recogniser.ts';
import type { TurnView } from '../../harness/known/view.ts';
import { ERROR_WITHOUT_MESSAGE } from '../../harness/trace/framework.ts';
import { isSentOver } from '../../harness/trace/steps.ts';
import type { Step } from '../../harness/trace/trace.ts';

export const recogniser: Recogniser = {
  edits: ({ turns }) =>
    turns
      .filter(({ js }) => !js.steps.some((step) => isStreamed(step) && step.author === 'update'))
      .flatMap((turn) =>
        [...groupBy(turn.py.steps.filter(isStreamed), ({ branch }) => branch).values()].flatMap((steps) =>
          asArtifacts(steps, turn),
        ),
      ),
};

const isStreamed = (step: Step): boolean => isSentOver(step, 'a2a');

const contentOf = (steps: Step[]) => steps.map(({ kind, name, value }) => [kind, name, value]);

/** adk-python sends each event as an update, errors too, and repeats the last one as a completed task's artifact. */
function asArtifacts(steps: Step[], { py, only }: TurnView): Edit[] {
  const errors = new Set<Json>(
    py.steps
      .filter(({ kind }) => kind === 'error')
      .map(({ value }) => asObject(value).message ?? ERROR_WITHOUT_MESSAGE),
  );
  const updates = steps.filter(({ author }) => author === 'update');
  const content = updates.filter(({ kind, value }) => kind !== 'text' || !errors.has(value));
  const artifact = steps.filter(({ author }) => author === 'artifact');
  const completed = steps.some(({ kind, value }) => kind === 'task-state' && value === 'completed');
  const repeated = completed ? content.filter(({ event }) => event === content.at(-1)?.event) : [];
  if (!sameJson(contentOf(artifact), contentOf(repeated))) return [];

  const pieces = piecesOfLaterText(content, new Set(only.py));
  const kept = new Set(content.filter((step) => !pieces.has(step)));
  return [
    ...artifact.map(drop),
    ...updates.map((step) => (kept.has(step) ? set(step, { author: 'artifact' }) : drop(step))),
  ];
}

/** Partial events are updates too. In adk-js they are chunks of an artifact, which the whole text then replaces. */
function piecesOfLaterText(updates: Step[], lone: Set<Step>): Set<Step> {
  const pieces = new Set<Step>();
  for (const [index, whole] of updates.entries()) {
    let rest = whole.kind === 'text' ? asText(whole.value) : '';
    let start = index;
    for (let piece = updates[start - 1]; rest && piece; piece = updates[--start - 1]) {
      if (piece.kind !== 'text' || !lone.has(piece) || !rest.endsWith(asText(piece.value))) break;
      rest = rest.slice(0, rest.length - asText(piece.value).length);
    }
    if (rest === '' && index - start > 1) for (const piece of updates.slice(start, index)) pieces.add(piece);
  }
  return pieces;
}
