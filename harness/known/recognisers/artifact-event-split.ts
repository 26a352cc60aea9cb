import { asObject, canonical } from '../../core/json.ts';
import { uniqueBy } from '../../core/lists.ts';
import { isOutside } from '../../trace/steps.ts';
import { ONLY_SENT } from '../../trace/streams/delivery.ts';
import type { Step } from '../../trace/trace.ts';
import { holds, savedEventsOf } from '../events.ts';
import { drop, type Recogniser } from '../recogniser.ts';

/** The fact that a client was sent. */
function identityOf(step: Step): string {
  const { kind, name, value } = step.name === ONLY_SENT ? asObject(step.value) : step;
  return canonical([kind, name, value]);
}

export const artifactEventSplit: Recogniser = {
  id: 'artifact-event-split',
  edits: ({ turns }) =>
    turns.flatMap(({ py, only }) => {
      const sent = new Set(only.py.filter(isOutside));
      if (sent.size === 0) return [];
      const actions = savedEventsOf(py)
        .filter((event) => holds(event, 'artifact') && holds(event, 'text', 'media', 'call', 'result'))
        .flatMap((event) => uniqueBy(event, identityOf))
        .filter(({ kind, role }) => role === undefined && kind !== 'artifact');
      return actions.flatMap((action) => {
        const again = [...sent].find((step) => identityOf(step) === identityOf(action));
        return again && sent.delete(again) ? [drop(again)] : [];
      });
    }),
};
