import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { lacksHistory } from '../../harness/known/evidence.ts';

export const cause: Cause = {
  occurrences: ({ requests, traces }) =>
    requests.flatMap(({ py, js, only }): Occurrence[] => {
      const [opening] = py.history;
      if (opening?.kind !== 'result' || opening.speaker === undefined) return [];
      if (![traces.py, traces.js].every((run) => lacksHistory(run, js.agent))) return [];
      const lead = js.history.slice(
        0,
        js.history.findIndex(({ kind }) => kind === 'result'),
      );
      const isItsReply =
        lead.every((item) => item.speaker === opening.speaker && only.js.includes(item)) &&
        lead.some(({ kind, name }) => kind === 'call' && name === opening.name);
      return isItsReply ? [{ affects: 'value', explains: lead }] : [];
    }),
};
