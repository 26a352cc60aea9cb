// What events that are saved late do to the state that adk-js's workflows read and write.

import type { Located } from '../compare/difference.ts';
import type { Json } from '../core/json.ts';
import { sameJson } from '../core/json.ts';
import { groupBy } from '../core/lists.ts';
import { memberOf, toolOf } from '../core/outline.ts';
import { byPosition } from '../core/position.ts';
import { LANGUAGES } from '../core/sides.ts';
import { nodeNames } from '../trace/node-path.ts';
import { isStateWrite } from '../trace/steps.ts';
import type { Step, Trace } from '../trace/trace.ts';
import { withCallers } from './agent-tools.ts';
import type { Occurrence } from './cause.ts';
import { below, within } from './cause.ts';
import { eventWith, loneInEvent, sameData, savedSteps, spellingsOf } from './evidence.ts';
import { agreedSteps } from './recogniser.ts';
import { differsOnlyAt, sharedTemplate } from './templates.ts';
import type { View } from './view.ts';

export type Risk = (run: Trace, agent: string) => boolean;

/** Before a hand-over, adk-js may have run both sides. */
export const ranOnJs = ({ turns }: Trace, turn: number): boolean => turns[turn]?.runtime?.startsWith('js@') === true;

/** A late event also puts its old values back into the state, or hides a result, so that work is done over again. */
export function staleWrites({ turns, traces, mixed, onlyRequests }: View, isAtRisk: Risk): Occurrence[] {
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
export function staleReads({ steps, traces, mixed }: View, isAtRisk: Risk): Occurrence[] {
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
        const older = [
          null,
          ...writes.slice(0, index).flatMap((each) => (each.name === name ? spellingsOf(each) : [])),
        ];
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
export function staleInstructions(view: View, isAtRisk: Risk): Occurrence[] {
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

/** A late event may also be applied after a later node has written its key, so that the state ends on the older value. */
export function staleFinalState({ traces }: View, isAtRisk: Risk): Occurrence {
  const endsStale = ({ about: { key }, reference, candidate }: Located): boolean => {
    if (key === undefined) return false;
    const writes = traces.js.turns.flatMap(savedSteps).filter((step) => isStateWrite(step) && step.name === key);
    const [late, last] = writes.slice(-2);
    if (!late || !last || late.position.turn !== last.position.turn || !isAtRisk(traces.js, late.author)) return false;
    return spellingsOf(late).some((value) => sameJson(value, candidate)) && sameJson(last.value, reference);
  };
  return { affects: 'value', explains: [endsStale] };
}
