import { isAside } from '../../trace/steps.ts';
import type { Step, Turn } from '../../trace/trace.ts';
import { closingEventsOf, holds, type SavedEvent, savedEventsOf } from '../events.ts';
import { drop, type Recogniser } from '../recogniser.ts';

/** Evens out the request, and a plain answer to it. Whatever else the model then does is a difference of its own. */
export const streamingExtraRequest: Recogniser = {
  id: 'streaming-extra-request',
  edits: ({ turns, onlyRequests }) =>
    turns.flatMap(({ js, only, index }) => {
      const lone = new Set(only.js);
      // Where adk-python went on as well, as it does after an interim result, adk-js ignored nothing.
      const sequels = sequelsOfIgnoredEndings(js).filter((event) =>
        event.every((step) => isAside(step) || lone.has(step)),
      );
      if (sequels.length === 0) return [];
      const requests = onlyRequests.js.filter(({ turn }) => turn === index);
      if (requests.length > sequels.length) return [];
      const answers = sequels
        .filter((event) => !holds(event, 'call'))
        .flatMap((event) => event.filter((step) => step.kind === 'text'));
      return [...requests, ...answers].map(drop);
    }),
};

const endsTheTurn = ({ kind, name, longRunning }: Step): boolean =>
  kind === 'transfer' || longRunning === true || (kind === 'signal' && name === 'skipSummarization');

/** For each step that should have ended its agent's turn and was followed by a closing event, what that agent did next. */
function sequelsOfIgnoredEndings(turn: Turn): (SavedEvent | [])[] {
  const closings = new Set(closingEventsOf(turn).map(([first]) => first));
  const events = savedEventsOf(turn);
  const ending = new Set<string>();
  return events.flatMap((event, index) => {
    const [{ author }] = event;
    if (!closings.has(event[0])) {
      if (event.some(endsTheTurn)) ending.add(author);
      return [];
    }
    const next = events[index + 1];
    return ending.delete(author) ? [next?.[0].author === author ? next : []] : [];
  });
}
