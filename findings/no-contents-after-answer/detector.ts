import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { answersIn, lacksHistory } from '../../harness/known/evidence.ts';
import { isFiller } from '../../harness/trace/framework.ts';

export const cause: Cause = {
  occurrences: (view) =>
    view.requests.flatMap(({ py, js, only }): Occurrence[] => {
      const turn = view.turns[py.turn];
      const answered = turn ? answersIn(turn) : [];
      if (answered.length === 0 || ![view.traces.py, view.traces.js].every((run) => lacksHistory(run, py.agent)))
        return [];
      const firstShared = py.history.findIndex((item) => !only.py.includes(item));
      const lead = firstShared < 0 ? py.history : py.history.slice(0, firstShared);
      return js.history[0]?.kind === 'text' && js.history[0].role === 'user' && !isFiller(js.history[0])
        ? []
        : [{ affects: 'value', explains: lead }];
    }),
};
