import type { Json } from '../../harness/core/json.ts';
import { canonical, sameJson } from '../../harness/core/json.ts';
import type { Recogniser } from '../../harness/known/recogniser.ts';
import { drop, set } from '../../harness/known/recogniser.ts';
import type { Step } from '../../harness/trace/trace.ts';

export const recogniser: Recogniser = {
  edits: ({ traces }) =>
    traces.py.tables
      ? [traces.py, traces.js]
          .flatMap(({ turns }) => turns)
          .flatMap(({ steps }) => [
            ...steps.filter(isRenamed).map((step) => set(step, { value: respelt(step.value) })),
            ...misdelivered(steps).map(drop),
          ])
      : [],
};

const isRenamed = (step: Step): boolean =>
  step.name === 'credentialRequest' && canonical(step.value).includes('"in_":');

const respelt = (value: Json): Json => JSON.parse(JSON.stringify(value).replaceAll(/"(in|type)_":/g, '"$1":'));

/** The client was sent the event before it was stored, so the two differ in that key. */
function misdelivered(steps: Step[]): Step[] {
  const deliveries = steps.filter(({ kind }) => kind === 'delivery');
  const haveOneMeaning = (a: Step, b: Step) => a.name !== b.name && sameJson(respelt(a.value), respelt(b.value));
  return deliveries.filter((step) => deliveries.some((other) => haveOneMeaning(step, other)));
}
