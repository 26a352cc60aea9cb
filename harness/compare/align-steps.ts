import { canonical } from '../core/json.ts';
import { groupBy, unique } from '../core/lists.ts';
import { type Both, both, SIDES } from '../core/sides.ts';
import { withoutRunNumbers } from '../trace/node-path.ts';
import { isAside, isOutside } from '../trace/steps.ts';
import type { Step } from '../trace/trace.ts';
import { withoutLabels } from './labels.ts';
import { type Key, pairInOrder, pairLeftovers, type Row, toRows } from './sequence.ts';

/** Pairs the steps of one turn: branch by branch and in order first, then whatever has moved. */
export function alignSteps({ reference, candidate }: Both<Step[]>): Row<Step>[] {
  // Outside workflows only adk-python writes node paths.
  const { inOrder, moved } = keysFor([reference, candidate].every((steps) => steps.some(({ node }) => node)));
  const renumbered = pairRenumberedBranches(reference, candidate, moved);
  const pairLanes = (earlier: Both<Step>[], belongs: (step: Step) => boolean) => {
    const taken = new Set(earlier.flatMap((pair) => [pair.reference, pair.candidate]));
    const lanesOf = (steps: Step[]) =>
      groupBy(
        steps.filter((step) => belongs(step) && !taken.has(step)),
        laneOf,
      );
    const candidateLanes = lanesOf(candidate);
    const added = [...lanesOf(reference)].flatMap(([lane, steps]) => {
      const others = candidateLanes.get(lane) ?? [];
      const paired = keptTogether(pairInOrder(steps, others, inOrder), { reference: steps, candidate: others });
      return pairLeftovers(steps, others, paired, moved);
    });
    return [...earlier, ...added];
  };
  const course = pairLanes(renumbered, (step) => !isAside(step));
  const pairs = pairLanes(withRidersOfEvents(course, { reference, candidate }), isAside);
  return toRows(reference, candidate, pairLeftovers(reference, candidate, pairs, moved));
}

/** One stream carries the work of concurrent branches, in whichever order they got there. */
const laneOf = ({ branch, isCopy, position }: Step): string =>
  withoutLabels(`${branch} ${isCopy ? position.branch : ''}`);

/** Many events have the same fields and writes, so those of two events that belong together pair up first. */
function withRidersOfEvents(pairs: Both<Step>[], steps: Both<Step[]>): Both<Step>[] {
  const isRider = (step: Step) => (step.kind === 'field' || step.kind === 'state') && !isOutside(step);
  const carriers = groupBy(
    pairs.filter(({ reference }) => !isRider(reference) && !isOutside(reference)),
    ({ reference }) => reference.lastEvent,
  );
  const belongTogether = ({ reference, candidate }: Both<Step>) =>
    carriers.get(reference.event)?.some((each) => each.candidate.lastEvent === candidate.event);
  const placed = pairs.filter((pair) => !isRider(pair.reference) || belongTogether(pair) !== false);
  const riders = both((side) => steps[side].filter(isRider));
  const ours = new Set(riders.reference);
  const key: Key<Step> = (step) =>
    `${ours.has(step) ? carriers.get(step.event)?.at(-1)?.candidate.lastEvent : step.event} ${step.kind} ${step.name} ${canonical(step.value)}`;
  const all = pairLeftovers(riders.reference, riders.candidate, placed, [key]);
  const taken = new Set(all.flatMap((pair) => [pair.reference, pair.candidate]));
  return [...all, ...pairs.filter((pair) => !taken.has(pair.reference) && !taken.has(pair.candidate))];
}

/** Where one side repeats an event, the steps of the other side's one all go to the same repetition. */
function keptTogether(pairs: Both<Step>[], steps: Both<Step[]>): Both<Step>[] {
  const taken = new Set(pairs.flatMap((pair) => [pair.reference, pair.candidate]));
  const spare = both((side) =>
    groupBy(
      steps[side].filter((step) => !taken.has(step)),
      ({ event }) => event,
    ),
  );
  const isSame = (a: Step, b: Step) =>
    a.kind === b.kind && a.name === b.name && canonical(a.value) === canonical(b.value);
  for (const [index, pair] of pairs.entries()) {
    const previous = pairs[index - 1];
    const [side, other] = previous ? SIDES.filter((each) => previous[each].lastEvent !== pair[each].event) : [];
    const beside = (previous && side && !other && spare[side].get(previous[side].lastEvent)) || [];
    const twin = side ? beside.findIndex((step) => isSame(step, pair[side])) : -1;
    if (side && twin >= 0) pair[side] = beside.splice(twin, 1)[0] ?? pair[side];
  }
  return pairs;
}

/** Where the sides number their branches differently, equal numbers mean nothing, so content decides. */
function pairRenumberedBranches(reference: Step[], candidate: Step[], keys: Key<Step>[]): Both<Step>[] {
  const [ours = [], theirs = []] = [reference, candidate].map((steps) =>
    steps.filter(({ branch }) => /@\d+$/.test(branch)),
  );
  const branchesOf = (steps: Step[]) => canonical(unique(steps.map(({ branch }) => branch)).sort());
  if (branchesOf(ours) === branchesOf(theirs)) return [];
  return pairLeftovers(
    ours.filter((step) => !isAside(step)),
    theirs,
    [],
    keys.slice(0, 2),
  );
}

function keysFor(useNodes: boolean): Record<'inOrder' | 'moved', Key<Step>[]> {
  const values = new Map<Step, string>();
  const value = (step: Step) => {
    if (!values.has(step)) values.set(step, withoutLabels(canonical(step.value)));
    return values.get(step);
  };
  const sort = (step: Step) => `${step.kind} ${step.author === 'user'} ${isOutside(step) ? step.branch : ''}`;
  const what = (step: Step) => `${sort(step)} ${step.name}`;
  const node = (step: Step) => (useNodes ? withoutRunNumbers(step.node) : '');

  const identical: Key<Step> = (step) => `${what(step)} ${step.author} ${node(step)} ${value(step)}`;
  const otherAuthor: Key<Step> = (step) => `${what(step)} ${node(step)} ${value(step)}`;
  const otherValue: Key<Step> = (step) => `${what(step)} ${step.author} ${node(step)}`;
  const otherPlace: Key<Step> = (step) => `${what(step)} ${value(step)}`;
  const sameNode: Key<Step> = (step) => `${what(step)} ${node(step)}`;
  const sameAuthor: Key<Step> = (step) => `${what(step)} ${step.author}`;
  const otherTool: Key<Step> = (step) =>
    step.kind === 'call' || step.kind === 'result' ? `${sort(step)} ${step.author} ${value(step)}` : undefined;
  const workflowNode: Key<Step> = (step) => (node(step) ? otherAuthor(step) : undefined);
  return {
    inOrder: [identical, workflowNode, otherValue, otherPlace, sameNode, sameAuthor, otherTool],
    // A flag says too little to be taken for another agent's.
    moved: [
      identical,
      (step) => (step.kind === 'signal' || step.kind === 'empty' ? undefined : otherAuthor(step)),
      otherValue,
    ],
  };
}
