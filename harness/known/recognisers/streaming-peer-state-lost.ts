import { holds, savedEventsOf } from '../events.ts';
import { drop, type Recogniser } from '../recogniser.ts';

export const streamingPeerStateLost: Recogniser = {
  id: 'streaming-peer-state-lost',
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
