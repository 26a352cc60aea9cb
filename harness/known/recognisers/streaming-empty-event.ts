import { closingEventsOf, holds } from '../events.ts';
import { drop, type Recogniser } from '../recogniser.ts';

export const streamingEmptyEvent: Recogniser = {
  id: 'streaming-empty-event',
  edits: ({ turns }) =>
    turns.flatMap(({ js, only }) => {
      const lone = new Set(only.js);
      return closingEventsOf(js)
        .filter((event) =>
          holds(
            event.filter((step) => lone.has(step)),
            'empty',
          ),
        )
        .flat()
        .map(drop);
    }),
};
