import { asObject, canonical } from '../../harness/core/json.ts';
import { holds, savedEventsOf } from '../../harness/known/events.ts';
import { drop, type Recogniser } from '../../harness/known/recogniser.ts';
import { isOutside } from '../../harness/trace/steps.ts';
import { ONLY_SENT } from '../../harness/trace/streams/delivery.ts';
import type { Step } from '../../harness/trace/trace.ts';

/** The fact that a client was sent. */
function identityOf(step: Step): string {
  const { kind, name, value } = step.name === ONLY_SENT ? asObject(step.value) : step;
  // Outside the session, nothing says which tool a confirmation is for.
  return canonical([kind, kind === 'confirmation' ? '' : name, value]);
}

export const recogniser: Recogniser = {
  edits: ({ turns }) =>
    turns.flatMap(({ py, only }) => {
      const sent = new Set(only.py.filter(isOutside));
      if (sent.size === 0) return [];
      const actions = savedEventsOf(py)
        .filter((event) => holds(event, 'artifact') && holds(event, 'text', 'media', 'call', 'result'))
        .flat()
        .filter(({ kind, role }) => role === undefined && kind !== 'artifact');
      return actions.flatMap((action) => {
        const again = [...sent].find((step) => identityOf(step) === identityOf(action));
        return again && sent.delete(again) ? [drop(again)] : [];
      });
    }),
};
