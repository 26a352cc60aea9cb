import { holds, savedEventsOf } from '../../harness/known/events.ts';
import { drop, type Recogniser } from '../../harness/known/recogniser.ts';

export const recogniser: Recogniser = {
  edits: ({ turns }) =>
    turns.flatMap(({ py, only }) => {
      const lone = new Set(only.py);
      // A peer that does not stream sends its last state together with its answer, and adk-js saves that.
      return savedEventsOf(py)
        .filter((event) => !holds(event, 'text', 'media', 'call', 'result'))
        .flat()
        .filter((step) => step.kind === 'task-state' && step.value === 'completed' && lone.has(step))
        .map(drop);
    }),
};
