import type { Located } from '../compare/difference.ts';
import type { Json, JsonObject } from '../core/json.ts';
import { asText, sameJson } from '../core/json.ts';
import { literalsIn, toolOf } from '../core/outline.ts';
import { errorInResult } from '../trace/framework.ts';
import { isStateWrite } from '../trace/steps.ts';
import type { Trace } from '../trace/trace.ts';
import { partedInside } from './agent-tools.ts';
import type { Occurrence } from './cause.ts';
import { failureWith, savedSteps } from './evidence.ts';
import type { View } from './view.ts';

/** What comes of state that adk-python has in a turn and adk-js has lost: reads of its values, and instructions that need it. */
export function effectsOfLost(view: View, lostIn: (turn: number) => JsonObject): Occurrence[] {
  const { begun, traces } = view;
  const shows = ({ about, turn, reference, candidate }: Located): boolean => {
    const lost = lostIn(turn ?? traces.py.turns.length - 1);
    if (about.key !== undefined) return candidate === undefined && sameJson(reference, lost[about.key]);
    const step = about.steps?.reference;
    const tool = step?.kind === 'result' && toolOf(traces.py.outline, step.name, step.author);
    const reads = step
      ? step.kind === 'output' || (tool !== false && tool?.usesState !== false)
      : about.pointer === '/instruction/text';
    if (isHeldElsewhere(traces.js, candidate)) return false;
    return reads && Object.values(lost).some((value) => holds(reference, value) && !holds(candidate, value));
  };
  const failures = begun.flatMap(({ js, index }): Occurrence[] => {
    const isNeeded = (text: string) =>
      Object.keys(lostIn(index)).some((key) => text.includes(`Context variable not found: \`${key}\``));
    const explains = failureWith(js, isNeeded);
    // An agent tool gives that failure as its result.
    const inTools = savedSteps(js).filter(
      (step) => isNeeded(errorInResult(step)) && toolOf(traces.js.outline, step.name)?.kind === 'agent',
    );
    return [
      ...(explains.length > 0 ? [{ affects: 'run', explains } as const] : []),
      ...inTools.map(({ name }) => partedInside(view, name, index)),
    ];
  });
  return [{ affects: 'value', explains: [shows] }, ...failures];
}

/**
 * A read of a lost key gives the agent's own default, which cannot be told from outside. A text that the run has kept
 * in state, and that the code does not spell out, is none: it has come from another key or user.
 */
export function isHeldElsewhere({ initialState = {}, turns, outline }: Trace, read: Json | undefined): boolean {
  if (typeof read !== 'string' || read === '' || literalsIn(outline).includes(read)) return false;
  const written = turns.flatMap(({ steps, seeded = {} }) => [
    ...Object.values(seeded),
    ...steps.filter(isStateWrite).map(({ value }) => value),
  ]);
  return [...Object.values(initialState), ...written].includes(read);
}

const holds = (whole: Json | undefined, value: Json | undefined): boolean =>
  sameJson(whole, value) || (asText(value).length >= 2 && asText(whole).includes(asText(value)));
