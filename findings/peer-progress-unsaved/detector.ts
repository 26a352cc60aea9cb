import { asText } from '../../harness/core/json.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { agentSteps } from '../../harness/known/evidence.ts';

export const cause: Cause = {
  occurrences: ({ turns }) =>
    turns.flatMap(({ py, pairs }) => {
      const progress = py.steps.filter(({ kind }) => kind === 'peer-request').map(({ details }) => details?.progress);
      return agentSteps(py).flatMap((said): Occurrence[] => {
        // The progress joins the answer that follows it.
        const pieces = said.kind === 'text' ? (said.pieces ?? [asText(said.value)]) : [];
        const rest = pieces.filter((piece) => !progress.includes(piece));
        const theirs = pairs.find((pair) => pair.py === said)?.js.value ?? '';
        return rest.length < pieces.length && rest.join('') === theirs ? [{ affects: 'value', explains: [said] }] : [];
      });
    }),
};
