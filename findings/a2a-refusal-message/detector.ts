import { asObject, omit, sameJson } from '../../harness/core/json.ts';
import { pendingBefore } from '../../harness/known/evidence.ts';
import { drop, type Recogniser, set } from '../../harness/known/recogniser.ts';
import { PYTHONS_REFUSAL, refusalIn } from '../../harness/known/waiting-task.ts';

export const recogniser: Recogniser = {
  edits: ({ turns, traces }) =>
    turns.flatMap(({ py, js, only, index }) => {
      const refusal = refusalIn(js);
      if (!refusal || !py.steps.some(({ value }) => value === PYTHONS_REFUSAL)) return [];
      const pending = pendingBefore(traces.js, index);
      const repeated = only.js.filter(
        ({ author, name, value }) =>
          author === 'last-status' && pending.some((call) => call.name === name && sameJson(call.value, value)),
      );
      const metadata = omit(asObject(refusal.details?.metadata), ['validation_error']);
      return [
        set(refusal, { value: PYTHONS_REFUSAL, details: { ...refusal.details, metadata } }),
        ...repeated.map(drop),
      ];
    }),
};
