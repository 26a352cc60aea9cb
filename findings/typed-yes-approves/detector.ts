import { unique } from '../../harness/core/lists.ts';
import type { Cause, Occurrence, Symptom } from '../../harness/known/cause.ts';
import { arrangementOf } from '../../harness/known/cause.ts';
import {
  agentSteps,
  eventWith,
  guardedBy,
  lacksHistory,
  pendingBefore,
  savedSteps,
} from '../../harness/known/evidence.ts';
import { quotesAny } from '../../harness/known/parted-texts.ts';
import type { View } from '../../harness/known/view.ts';
import type { HistoryItem, Turn } from '../../harness/trace/trace.ts';

export const cause: Cause = {
  occurrences: (view) =>
    view.begun.flatMap(({ py, js, index }): Occurrence[] => {
      const { turns, traces, requests } = view;
      const [typed] = savedSteps(js);
      if (typed?.author !== 'user' || typed.kind !== 'text' || (traces.js.via ?? 'run') !== 'run') return [];
      const guarded = pendingBefore(traces.js, index).map(guardedBy);
      const decidedIn = (turn: Turn) =>
        agentSteps(turn).filter(({ kind, call }) => kind === 'result' && guarded.includes(call));
      const decided = decidedIn(js);
      if (decided.length === 0 || decidedIn(py).length > 0) return [];
      const word = requests
        .flatMap(({ only }) => only.py)
        .filter(({ role, value }) => role === 'user' && value === typed.value);
      const lone = turns[index]?.only.js ?? [];
      // One word approves the tools of all concurrent agents.
      const spansBranches = unique(decided.map(({ branch }) => branch)).length > 1;
      return [
        {
          affects: 'branch',
          explains: [
            ...decided.flatMap((result) =>
              eventWith(js, result).filter((step) => step === result || lone.includes(step)),
            ),
            ...word,
            arrangementOf(decided),
          ],
          spansBranches,
          // An escalation ends the loop around the agent only once that has answered.
          altersInput: decided.some((result) => eventWith(js, result).some(({ name }) => name === 'escalate')),
        },
        { affects: 'value', explains: shownSinceCall(view, index) },
      ];
    }),
  symptoms: (run, runtime) =>
    run.turns.flatMap((each, turn): Symptom[] => {
      const [typed] = savedSteps(each);
      const isApproval = typed?.author === 'user' && typed.kind === 'text' && pendingBefore(run, turn).some(guardedBy);
      return runtime === 'js' && run.via === 'run' && isApproval
        ? [{ turn, rules: [], checks: ['unapproved-never-runs'] }]
        : [];
    }),
};

/** For an agent without history, adk-js then begins the turn at the approved call, also on another branch. */
function shownSinceCall({ requests, traces: { js: run } }: View, turn: number): HistoryItem[] {
  const earlier = run.turns.slice(0, turn).flatMap(savedSteps);
  const [asked] = pendingBefore(run, turn).filter(guardedBy);
  const since = earlier.filter(({ position }) => asked && position.turn >= asked.position.turn);
  return requests
    .filter(({ js }) => js.turn === turn && lacksHistory(run, js.agent))
    .flatMap(({ only }) => only.js.filter((item) => quotesAny(item, since)));
}
