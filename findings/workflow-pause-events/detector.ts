import { asObject, sameJson } from '../../harness/core/json.ts';
import { drop, type Recogniser } from '../../harness/known/recogniser.ts';

export const recogniser: Recogniser = {
  edits: ({ turns }) =>
    turns.flatMap(({ js, only }) => {
      const waiting = new Set(
        js.steps.filter(({ longRunning, name }) => longRunning || name === 'waitsFor').map(({ event }) => event),
      );
      return only.js
        .filter(({ node, event }) => node !== '' && waiting.has(event))
        .filter(({ kind, name, value }) =>
          kind === 'signal'
            ? name === 'waitsFor'
            : kind === 'action' && name === 'agentState' && sameJson(Object.keys(asObject(value)), ['input']),
        )
        .map(drop);
    }),
};
