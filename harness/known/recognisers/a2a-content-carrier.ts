import { asObject, sameJson } from '../../core/json.ts';
import { groupBy } from '../../core/lists.ts';
import { isSentOver } from '../../trace/steps.ts';
import type { Step, Turn } from '../../trace/trace.ts';
import { drop, type Edit, type Recogniser, set } from '../recogniser.ts';

export const a2aContentCarrier: Recogniser = {
  id: 'a2a-content-carrier',
  edits: ({ turns }) =>
    turns
      .filter(({ js }) => !js.steps.some((step) => isStreamed(step) && step.author === 'update'))
      .flatMap(({ py }) =>
        [...groupBy(py.steps.filter(isStreamed), ({ branch }) => branch).values()].flatMap((steps) =>
          asArtifacts(steps, py),
        ),
      ),
};

const isStreamed = (step: Step): boolean => isSentOver(step, 'a2a');

/** adk-python sends each event as an update, errors too, and repeats the last one as the artifact. */
function asArtifacts(steps: Step[], turn: Turn): Edit[] {
  const errors = new Set(turn.steps.filter(({ kind }) => kind === 'error').map(({ value }) => asObject(value).message));
  const updates = steps.filter(({ author }) => author === 'update');
  const artifact = steps.filter(({ author }) => author === 'artifact');
  const lastUpdate = updates.filter(({ event }) => event === updates.at(-1)?.event);
  const contentOf = (list: Step[]) => list.map(({ kind, name, value }) => [kind, name, value]);
  return [
    ...(sameJson(contentOf(artifact), contentOf(lastUpdate)) ? artifact.map(drop) : []),
    ...updates.map((step) =>
      step.kind === 'text' && errors.has(step.value) ? drop(step) : set(step, { author: 'artifact' }),
    ),
  ];
}
