import { closingEventsOf, holds } from '../../harness/known/events.ts';
import { drop, type Recogniser } from '../../harness/known/recogniser.ts';

export const recogniser: Recogniser = {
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
