import type { Located } from '../../../compare/difference.ts';
import type { Row } from '../../../compare/sequence.ts';
import { isPair } from '../../../compare/sequence.ts';
import { asObject, fromPointer, sameJson } from '../../../core/json.ts';
import { byPosition } from '../../../core/position.ts';
import { type Both, SIDES } from '../../../core/sides.ts';
import { errorInResult } from '../../../trace/framework.ts';
import type { Step, StepKind } from '../../../trace/trace.ts';
import { stepOf } from '../agreement.ts';
import type { Fork } from '../fork.ts';
import type { Timeline } from '../timeline.ts';
import { idOfFork } from './identity.ts';
import { isRename } from './renames.ts';
import { titleOfFork } from './title.ts';

/** Steps that decide what happens next, whatever else their event holds. */
const STEERING: StepKind[] = ['call', 'transfer', 'route', 'output', 'signal', 'confirmation', 'error'];
/** Steps that only stay behind. */
const TRACES: StepKind[] = ['state', 'artifact', 'widget', 'empty', 'action'];

export function unexplainedFork(difference: Located, timeline: Timeline, names: Both<string>): Fork {
  return {
    affects: 'value',
    explains: [],
    credit: { unexplained: { id: idOfFork(difference, timeline), title: titleOfFork(difference, timeline, names) } },
  };
}

/** How far a difference reaches when no cause says so. */
export function reachOfUnexplained({ about, kind }: Located, timeline: Timeline): Fork['affects'] {
  if (kind === 'outcome') return 'run';
  if (kind === 'request') return 'branch';
  if (about.requests) {
    const { reference, candidate } = about.requests;
    // Another agent was asked, or the script gave this one another reply.
    const otherAgent = reference?.agent && candidate?.agent && reference.agent !== candidate.agent;
    return otherAgent || reference?.reply !== candidate?.reply ? 'branch' : 'value';
  }
  if (!about.steps || stepOf(about.steps).outside || kind === 'grouping') return 'value';
  const steps = about.group ?? [stepOf(about.steps)];
  if (!isPair(about.steps) && steps.some((step) => step.kind === 'error')) return 'run';
  const side = about.steps.reference ? 'reference' : 'candidate';
  const isWholeEvent = !timeline.sharesEvent(side, stepOf(about.steps));
  const steers = steps.some((step) => STEERING.includes(step.kind) || (isWholeEvent && !TRACES.includes(step.kind)));
  return steers || kind === 'author' || kind === 'order' ? 'branch' : 'value';
}

/** Whether a difference is another facet of the unexplained one before it, as the two halves of a renamed key are. */
export function isPartOf({ about, kind }: Located, { head, credit }: Fork): boolean {
  if (!head || !credit.unexplained) return false;
  if (kind === 'table') return head.kind === 'table';
  const first = head.about;
  if (about.key !== undefined) return about.key === first.key;
  if (about.requests) {
    if (SIDES.some((side) => about.requests?.[side] !== first.requests?.[side])) return false;
    if (about.items) return first.items !== undefined;
    const [ours, theirs] = [about, first].map(({ pointer = '' }) => fromPointer(pointer).slice(0, 2).join());
    // A tool that is declared on one side only may be one of two names for the same tool.
    const isWholeTool = ({ pointer = '' }) => /^\/tools\/[^/]+$/.test(pointer);
    return ours === theirs || (isWholeTool(about) && isWholeTool(first));
  }
  if (!about.steps || !first.steps) return false;
  const [step, headStep] = [stepOf(about.steps), stepOf(first.steps)];
  if (step === headStep) return true;
  if (headStep.outside === 'service') return comesOfReply(about.steps, first.steps);
  if (step.position.turn !== headStep.position.turn || step.branch !== headStep.branch) return false;
  const inSameEvent = SIDES.some(
    (side) => about.steps?.[side] && about.steps[side].event === first.steps?.[side]?.event,
  );
  // A tool that fails on one side leaves the rest of its work undone there.
  const failed = isPair(first.steps) && SIDES.filter((side) => errorInResult(first.steps?.[side] ?? step)).length === 1;
  const onOtherSide = !isPair(about.steps) && !isPair(first.steps) && !about.steps.reference !== !first.steps.reference;
  const isRenamed =
    onOtherSide &&
    (isRename(step, headStep) ||
      (kind === 'state' && head.kind === 'state' && sameButForSpelling(step.name, headStep.name)));
  // So does one that returns other keys, having taken another way through its code.
  const tookOtherWay = headStep.kind === 'result' && isPair(first.steps) && !sameJson(...keysOf(first.steps));
  const isLoneWrite = !isPair(about.steps) && TRACES.includes(step.kind);
  return isRenamed || (inSameEvent && ((failed && step.kind !== 'result') || (tookOtherWay && isLoneWrite)));
}

/** A tool that sent another request got another reply, or none. */
function comesOfReply(steps: Row<Step>, request: Row<Step>): boolean {
  const isOtherReply = request.reference?.sent?.route !== request.candidate?.sent?.route;
  return (
    isOtherReply &&
    SIDES.some((side) => steps[side] && request[side] && byPosition(steps[side].position, request[side].position) === 0)
  );
}

const keysOf = ({ reference, candidate }: Both<Step>): [string[], string[]] => [
  Object.keys(asObject(reference.value)).sort(),
  Object.keys(asObject(candidate.value)).sort(),
];

const sameButForSpelling = (...names: string[]): boolean =>
  new Set(names.map((name) => name.toLowerCase().replaceAll(/[-_]/g, ''))).size === 1;
