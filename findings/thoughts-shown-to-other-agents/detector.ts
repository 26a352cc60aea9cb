import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { answerOf } from '../../harness/known/evidence.ts';
import { itemsPartedBy } from '../../harness/known/parted-texts.ts';
import { agentToolAround } from '../../harness/known/tools-around.ts';

export const cause: Cause = {
  occurrences: ({ requests, traces }) =>
    requests.flatMap(({ js, only, pairs }): Occurrence[] => {
      const { turns, requests: asked } = traces.js;
      const ofOthers = [
        ...turns.flatMap(({ steps }) => steps).filter(({ author }) => author !== js.agent),
        ...asked
          .filter(({ agent }) => agent !== js.agent && (!traces.js.hasSession || agentToolAround(traces.js, agent)))
          .flatMap(answerOf),
      ].filter(({ kind }) => kind === 'thought');
      const shown = only.js.filter(
        ({ kind, role, value }) =>
          kind === 'thought' && role === 'user' && ofOthers.some((each) => each.value === value),
      );
      const split = itemsPartedBy(
        shown,
        js.history,
        pairs.map(({ py, js: piece }) => ({ whole: py, piece })),
      );
      return shown.length > 0 ? [{ affects: 'value', explains: [...shown, ...split] }] : [];
    }),
};
