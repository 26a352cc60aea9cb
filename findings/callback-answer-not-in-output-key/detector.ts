import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { bothMembers, isOutputKey, loneInEvent, requestBehind } from '../../harness/known/evidence.ts';

export const cause: Cause = {
  occurrences: (view) =>
    view.turns.flatMap(({ pairs, only }) =>
      pairs.flatMap(({ py, js }): Occurrence[] => {
        if (py.kind !== 'text' || py.outside || py.value !== js.value) return [];
        const isModels = requestBehind(view.traces.py, py)?.position.step === py.position.step;
        if (isModels || !bothMembers(view, py.author, ({ hooks }) => hooks.includes('beforeAgent'))) return [];
        const writes = loneInEvent(only.py, py).filter(
          (step) => step.kind === 'state' && step.value === py.value && isOutputKey(view, step),
        );
        return [{ affects: 'value', explains: writes }];
      }),
    ),
};
