import { asObject, sameJson } from '../../harness/core/json.ts';
import { toolOf } from '../../harness/core/outline.ts';
import { membersInside, toolsAround } from '../../harness/known/agent-tools.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { liesIn, saidIn } from '../../harness/known/evidence.ts';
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
        inside.filter((request) => saidIn(request, 'text') === asObject(value).result),
      );
      const areRivals = ours?.some((a) => theirs?.some((b) => a.turn === b.turn && a.agent !== b.agent));
      return areRivals ? [{ affects: 'value', explains: [py as Step | HistoryItem] }] : [];
    }),
};
