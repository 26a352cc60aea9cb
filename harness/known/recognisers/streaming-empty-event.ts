import { drop, type Recogniser } from '../recogniser.ts';

export const streamingEmptyEvent: Recogniser = {
  id: 'streaming-empty-event',
  edits: ({ turns }) =>
    turns.flatMap(({ js, only }) => {
      // The event that closes a streamed reply holds nothing but the reason why it ended, and follows the reply's calls.
      const closing = new Set(
        js.steps
          .filter(({ kind, name, value }) => kind === 'field' && name === 'finishReason' && value === 'STOP')
          .map(({ event }) => event),
      );
      const callers = new Set(js.steps.filter(({ kind }) => kind === 'call').map(({ author }) => author));
      const empty = new Set(
        only.js
          .filter(({ kind, event, author }) => kind === 'empty' && closing.has(event) && callers.has(author))
          .map(({ event }) => event),
      );
      return js.steps
        .filter((step) => empty.has(step.event) && (step.kind === 'empty' || step.kind === 'field'))
        .map(drop);
    }),
};
