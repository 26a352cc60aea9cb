import { asObject, asText, sameJson } from '../../harness/core/json.ts';
import { memberOf, toolOf, toolsAround } from '../../harness/core/outline.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { liesIn, saidIn } from '../../harness/known/evidence.ts';
import { membersInside } from '../../harness/known/tools-around.ts';
import type { HistoryItem, Step } from '../../harness/trace/trace.ts';

export const cause: Cause = {
  raceIn: 'both',
  occurrences: ({ facts, traces }) =>
    facts.flatMap(({ py, js }): Occurrence[] => {
      const { outline, requests } = traces.py;
      const isParallel =
        py.kind === 'result' &&
        !sameJson(py.value, js.value) &&
        membersInside(outline, py.name).some(({ kind }) => kind === 'parallel');
      if (!isParallel || !outline || toolOf(outline, py.name)?.kind !== 'agent') return [];
      const inside = requests.filter(
        ({ agent = '' }) => toolsAround(outline, agent)[0] === py.name && liesIn(outline, agent, 'parallel'),
      );
      const [ours, theirs] = [py, js].map(({ value }) =>
        inside.filter((request) => {
          // A callback may have given the branch's last words.
          const words = [saidIn(request, 'text'), ...(memberOf(outline, request.agent)?.literals ?? [])];
          return words.includes(asText(asObject(value).result));
        }),
      );
      const areRivals = ours?.some((a) => theirs?.some((b) => a.turn === b.turn && a.agent !== b.agent));
      return areRivals ? [{ affects: 'value', explains: [py as Step | HistoryItem] }] : [];
    }),
};
