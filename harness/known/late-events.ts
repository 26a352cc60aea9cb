import type { Located } from '../compare/difference.ts';
import type { Json } from '../core/json.ts';
import { sameJson } from '../core/json.ts';
import { groupBy } from '../core/lists.ts';
import { memberOf, toolOf } from '../core/outline.ts';
import { byPosition } from '../core/position.ts';
import { LANGUAGES } from '../core/sides.ts';
import { isFiller } from '../trace/framework.ts';
import { nodeNames } from '../trace/node-path.ts';
import { isStateWrite } from '../trace/steps.ts';
import type { HistoryItem, Step, Trace } from '../trace/trace.ts';
import { withCallers } from './agent-tools.ts';
import type { Cause, Occurrence, Symptom } from './cause.ts';
import { below, within } from './cause.ts';
import { eventWith, loneInEvent, sameData, savedSteps } from './evidence.ts';
import { agreedSteps } from './recogniser.ts';
import { differsOnlyAt, sharedTemplate } from './templates.ts';
import { isUnsaved } from './tools-around.ts';
import type { View } from './view.ts';

// adk-js's workflows queue their events and go on, so an agent may ask the model before its last ones are in the session.

type Risk = (run: Trace, agent: string) => boolean;

/** The cause for the agents that `isAtRisk` picks. */
export function lateEventsIn(isAtRisk: Risk): Cause {
  return {
    raceIn: 'js',
    occurrences: (view) => [
      ...misshown(view, isAtRisk),
      ...staleWrites(view, isAtRisk),
      ...staleReads(view, isAtRisk),
      ...staleInstructions(view, isAtRisk),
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

/** Before a hand-over, adk-js may have run both sides. */
const ranOnJs = ({ turns }: Trace, turn: number): boolean => turns[turn]?.runtime?.startsWith('js@') === true;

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

/** A late event also puts its old values back into the state, or hides a result, so that work is done over again. */
function staleWrites({ turns, traces, mixed, onlyRequests }: View, isAtRisk: Risk): Occurrence[] {
  return turns.flatMap((turn) =>
    (mixed && !ranOnJs(traces.py, turn.index) ? (['js'] as const) : LANGUAGES).flatMap((side) => {
      const steps = savedSteps(turn[side]);
      const agreed = agreedSteps(turn);
      const isRepeat = (step: Step) =>
        (step.kind === 'state' || step.kind === 'result') &&
        steps.some(
          ({ kind, name, call, event, value }) =>
            kind === step.kind &&
            name === step.name &&
            call === step.call &&
            event < step.event &&
            sameJson(value, step.value),
        );
      return steps
        .filter(
          (step) => !agreed.has(step) && isAtRisk(traces[side], nodeNames(step.node).at(-1) ?? '') && isRepeat(step),
        )
        .map(
          (step): Occurrence =>
            turn.only[side].includes(step)
              ? {
                  affects: 'branch',
                  explains: [
                    ...loneInEvent(turn.only[side], step),
                    ...turn.only[side].filter(({ author, node }) => author === 'user' || node === step.node),
                    ...onlyRequests[side].filter(
                      (each) => each.turn === turn.index && isAtRisk(traces[side], each.agent ?? ''),
                    ),
                  ],
                  altersInput: true,
                }
              : staleIn(eventWith(turn[side], step), step),
        );
    }),
  );
}

/** Code that reads a key then misses the newest write to it, and gets an older value or none. */
function staleReads({ steps, traces, mixed }: View, isAtRisk: Risk): Occurrence[] {
  const { outline } = traces.js;
  const readers = steps.filter(({ js }) => (js.kind === 'result' || js.kind === 'output') && !js.outside);
  return readers.flatMap(({ py, js }): Occurrence[] => {
    // Inside an agent node's tool, adk-js files every step under that agent.
    const node = nodeNames(py.node).at(-1) ?? '';
    if (sameJson(py.value, js.value) || !isAtRisk(traces.js, node)) return [];
    const keys = (js.kind === 'result' ? toolOf(outline, js.name, js.author) : memberOf(outline, node))?.literals ?? [];
    const writes = traces.js.turns
      .flatMap(savedSteps)
      .filter((step) => isStateWrite(step) && keys.includes(step.name) && byPosition(step.position, js.position) < 0);
    const isLate = (fresh: Json | undefined, stale: Json | undefined) =>
      writes.some(({ name, value, position }, index) => {
        const older = [null, ...writes.slice(0, index).flatMap((each) => (each.name === name ? [each.value] : []))];
        return (
          position.turn === js.position.turn &&
          sameJson(value, fresh) &&
          older.some((each) => sameJson(each, stale ?? null))
        );
      });
    const readsIt = (difference: Located) => {
      const { reference, candidate } = difference;
      return (
        below(js)(difference) &&
        (isLate(reference, candidate) ||
          ((!mixed || ranOnJs(traces.py, js.position.turn)) && isLate(candidate, reference)))
      );
    };
    return [{ affects: 'value', explains: [readsIt] }];
  });
}

/** So does a template, also inside an agent tool, which begins with its caller's state. */
function staleInstructions(view: View, isAtRisk: Risk): Occurrence[] {
  const { js: run } = view.traces;
  const differing = view.requests.filter(
    ({ py, js }) =>
      py.instruction.text !== js.instruction.text &&
      withCallers(run.outline, js.agent ?? '').some((agent) => isAtRisk(run, agent)),
  );
  return differing.flatMap(({ py, js }): Occurrence[] => {
    const writes = run.turns
      .flatMap(savedSteps)
      .filter((step) => isStateWrite(step) && byPosition(step.position, js.position) < 0);
    const isStale = [...groupBy(writes, ({ name }) => name)].some(([key, own]) => {
      const newest = own.at(-1) as Step;
      const older = [
        run.initialState?.[key] ?? '',
        ...own.slice(0, -1).flatMap(({ value, recordedValue = value }) => [value, recordedValue]),
      ];
      const fits = (fresh: string, stale: string) =>
        sameData(newest.value, fresh) && older.some((value) => sameData(value, stale));
      const texts = { py: py.instruction.text, js: js.instruction.text };
      return newest.position.turn === js.turn && differsOnlyAt(key, sharedTemplate(view, js.agent) ?? '', texts, fits);
    });
    return isStale ? [{ affects: 'value', explains: [within(js, '/instruction/text')] }] : [];
  });
}

/** A node that routes by the stale value also takes the run elsewhere. */
function staleIn(event: Step[], write: Step): Occurrence {
  const routes = event.filter(({ kind }) => kind === 'route');
  return { affects: routes.length > 0 ? 'run' : 'value', explains: [write, ...routes] };
}
