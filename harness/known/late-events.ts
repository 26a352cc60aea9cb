import { isFiller } from '../trace/framework.ts';
import type { HistoryItem } from '../trace/trace.ts';
import type { Cause, Occurrence, Symptom } from './cause.ts';
import { sameData } from './evidence.ts';
import { type Risk, ranOnJs, staleFinalState, staleInstructions, staleReads, staleWrites } from './stale-state.ts';
import { isUnsaved } from './tools-around.ts';
import type { View } from './view.ts';

// adk-js's workflows queue their events and go on, so an agent may ask the model before its last ones are in the session.

/** The cause for the agents that `isAtRisk` picks. */
export function lateEventsIn(isAtRisk: Risk): Cause {
  return {
    raceIn: 'js',
    occurrences: (view) => [
      ...misshown(view, isAtRisk),
      ...staleWrites(view, isAtRisk),
      ...staleReads(view, isAtRisk),
      ...staleInstructions(view, isAtRisk),
      staleFinalState(view, isAtRisk),
    ],
    symptoms: (run, runtime) =>
      run.requests.flatMap((request): Symptom[] =>
        runtime === 'js' && request.faults?.every(comesOfMissingEvents) && isAtRisk(run, request.agent ?? '')
          ? [{ turn: request.turn, rules: [], checks: ['valid-request'] }]
          : [],
      ),
  };
}

const comesOfMissingEvents = (fault: string): boolean => /has no (contents|response)$/.test(fault);

const isFromOutside = ({ kind, role, speaker }: HistoryItem): boolean =>
  speaker !== undefined || (kind === 'text' && role === 'user');

/** The request lacks the agent's newest events, and may hold late ones of the node before. All of it must be in the session. */
function misshown(view: View, isAtRisk: Risk): Occurrence[] {
  const { requests, traces, asRecorded, mixed } = view;
  return requests
    .filter(({ js }) => isAtRisk(traces.js, js.agent ?? ''))
    .map(({ py: whole, js, only, pairs }) => {
      // A recogniser may have given a result the other side's spelling.
      const saved = [asRecorded.js, traces.js].flatMap(({ turns }) =>
        turns.slice(0, js.turn + 1).flatMap(({ steps }) => steps),
      );
      const isSaved = (item: HistoryItem) =>
        isFiller(item) ||
        (item.kind !== 'text' && isUnsaved(view, js.agent) && whole.history.includes(item)) ||
        saved.some(
          (step) =>
            step.kind === item.kind &&
            step.name === item.name &&
            [step.value, ...(step.pieces ?? [])].some((value) => sameData(value, item.value)),
        );
      const isMixed = mixed && !ranOnJs(traces.py, js.turn);
      // In a cycle, the late events may be those of the agent's own last run.
      const earlier = saved.filter(({ position }) => position.turn === js.turn && position.step < js.position.step);
      const lastRunEnd = earlier.findLast(({ kind, author }) => kind === 'output' && author === js.agent)?.event ?? -1;
      const isOfLastRun = (item: HistoryItem) =>
        earlier.some(
          (step) =>
            step.event > 0 && step.event <= lastRunEnd && step.name === item.name && sameData(step.value, item.value),
        );
      const extra = only.js.filter(
        (item) =>
          !isMixed ||
          item.speaker !== undefined ||
          item.kind === 'thought' ||
          isFiller(item) ||
          (item.kind === 'text' && item.role === 'model') ||
          isOfLastRun(item),
      );
      // A node without input is shown the turn from the last message that has been saved by then.
      const isEarlierInput = ({ value }: HistoryItem) =>
        traces.js.tables &&
        saved.some(
          (step) =>
            step.author === 'user' && step.event > 0 && step.position.turn === js.turn && sameData(step.value, value),
        );
      const displaced = pairs.filter(
        ({ py, js: item }) =>
          ((isSaved(py) && isSaved(item)) || (isUnsaved(view, js.agent) && sameData(py.value, item.value))) &&
          (isFiller(py) !== isFiller(item) ||
            py.speaker !== item.speaker ||
            (py.kind === 'thought' && py.role !== item.role) ||
            (py === whole.history[0] && isEarlierInput(item))),
      );
      // Events are saved in their order, so a message cannot be late when the call that it led to is there.
      const lastCall = whole.history.findLastIndex(
        (item) => item.kind === 'call' && pairs.some(({ py }) => py === item),
      );
      const mayBeLate = (item: HistoryItem) =>
        !isMixed || item.kind !== 'text' || item.speaker !== undefined || whole.history.indexOf(item) > lastCall;
      const explains = [...only.py.filter(mayBeLate), ...extra].filter(isSaved);
      return {
        affects: 'value',
        explains: only.js.every((item) => isSaved(item) || (isUnsaved(view, js.agent) && isFromOutside(item)))
          ? [...explains, ...displaced.map(({ py }) => py)]
          : [],
      };
    });
}
