import { CREDENTIAL_CALL } from '../core/framework-calls.ts';
import type { Json } from '../core/json.ts';
import { asText, canonical } from '../core/json.ts';
import { tryParseJson } from '../core/json-text.ts';
import { groupBy, unique } from '../core/lists.ts';
import { isNodeToolBranch } from '../core/position.ts';
import type { Side } from '../core/sides.ts';
import { type Both, both, opposite, SIDES } from '../core/sides.ts';
import { withoutCaller, withoutRunNumbers } from '../trace/node-path.ts';
import { isAside, isOutside, isSentOver } from '../trace/steps.ts';
import type { Step } from '../trace/trace.ts';
import { labelsIn, withoutLabels } from './labels.ts';
import { withRidersOfEvents } from './riders.ts';
import { type Key, pairInOrder, pairLeftovers, type Row, toRows } from './sequence.ts';

/** Pairs the steps of one turn: branch by branch and in order first, then whatever has moved. */
export function alignSteps({ reference, candidate }: Both<Step[]>): Row<Step>[] {
  // Outside workflows only adk-python writes node paths.
  const { identical, inOrder, moved } = keysFor(
    [reference, candidate].every((steps) => steps.some(({ node }) => node)),
    [reference, candidate].every((steps) => steps.some(({ position }) => position.reply !== undefined)),
  );
  // A workflow may save the user's message once more, as a node's input.
  const openings = pairInOrder(reference.filter(isOpening), candidate.filter(isOpening), inOrder);
  const opened = new Set(openings.flatMap((pair) => [pair.reference, pair.candidate]));
  const [ours = [], theirs = []] = [reference, candidate].map((steps) => steps.filter((step) => !opened.has(step)));
  const renumbered = pairRenumberedBranches(ours, theirs, moved);
  const lanes = both((side) => lanesIn({ reference, candidate }[side]));
  const strays = strayWords({ reference, candidate }, lanes, identical);
  const pairLanes = (earlier: Both<Step>[], belongs: (step: Step) => boolean) => {
    const taken = new Set(earlier.flatMap((pair) => [pair.reference, pair.candidate]));
    const lanesOf = (side: Side, steps: Step[]) =>
      groupBy(
        steps.filter((step) => belongs(step) && !taken.has(step)),
        lanes[side],
      );
    const candidateLanes = lanesOf('candidate', candidate);
    const added = [...lanesOf('reference', reference)].flatMap(([lane, steps]) => {
      const others = candidateLanes.get(lane) ?? [];
      const own = { reference: steps, candidate: others };
      const paired = keptTogether(pairInOrder(steps, others, inOrder), own);
      return pairLeftovers(
        steps,
        others,
        withoutShiftedTexts(
          paired,
          both((side) => [...own[side], ...strays[side]]),
          identical,
        ),
        moved,
      );
    });
    return [...earlier, ...added];
  };
  const course = pairLanes([...openings, ...renumbered], (step) => !isAside(step));
  const riders = withRidersOfEvents(course, { reference, candidate });
  const movable = (steps: Step[]) => steps.filter((step) => !riders.bound.has(step));
  const pairs = pairLeftovers(movable(reference), movable(candidate), pairLanes(riders.pairs, isAside), moved);
  const isOfTwoCalls = (pair: Both<Step>) =>
    SIDES.every((side) => isNodeToolBranch(pair[side].branch)) &&
    laneOf(pair.reference) === laneOf(pair.candidate) &&
    lanes.reference(pair.reference) !== lanes.candidate(pair.candidate) &&
    pair.reference.branch !== pair.candidate.branch;
  return toRows(
    reference,
    candidate,
    pairs.filter((pair) => !isOfTwoCalls(pair)),
  );
}

const isOpening = ({ author, event, outside }: Step): boolean => author === 'user' && event === 0 && !outside;

/** One stream carries the work of concurrent branches, in whichever order they got there. */
const laneOf = ({ branch, isCopy, position }: Step): string =>
  withoutLabels(`${branch} ${isCopy ? position.branch : ''}`);

/** Each call of a node tool has a branch of its own, which goes by the call's place among that tool's calls in the turn. */
function lanesIn(steps: Step[]): (step: Step) => string {
  const calls = groupBy(
    steps.filter(({ kind, outside }) => kind === 'call' && !outside),
    ({ name }) => name,
  );
  const places = new Map([...calls.values()].flatMap((own) => own.map(({ call }, place) => [call, place] as const)));
  return (step) => `${laneOf(step)} ${labelsIn(step.branch).map((label) => places.get(label))}`;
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

const isWords = ({ kind, value }: Step): boolean => kind === 'text' || (kind === 'output' && typeof value === 'string');

/** What each side says on a branch on which the other does not. */
function strayWords(steps: Both<Step[]>, lanes: Both<Key<Step>>, identical: Key<Step>): Both<Step[]> {
  const words = both((side) => steps[side].filter(isWords));
  const keyOf = (side: Side, step: Step) => `${lanes[side](step)} ${identical(step)}`;
  const said = both((side) => new Set(words[side].map((step) => keyOf(side, step))));
  return both((side) => words[side].filter((step) => !isOutside(step) && !said[opposite(side)].has(keyOf(side, step))));
}

/** Two unlike texts in one place are no counterparts when the other side says one of them elsewhere. */
function withoutShiftedTexts(pairs: Both<Step>[], steps: Both<Step[]>, identical: Key<Step>): Both<Step>[] {
  const isUnlike = (pair: Both<Step>) => identical(pair.reference) !== identical(pair.candidate);
  const settled = new Set(pairs.filter((pair) => !isUnlike(pair)).flatMap((pair) => [pair.reference, pair.candidate]));
  const open = both(
    (side) => new Set(steps[side].filter((step) => isWords(step) && !settled.has(step)).map(identical)),
  );
  return pairs.filter(
    (pair) => !isUnlike(pair) || SIDES.every((side) => !open[opposite(side)].has(identical(pair[side]))),
  );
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

/** The runtimes space a structured answer differently. */
const dataIn = ({ kind, value }: Step): Json =>
  kind === 'text' && asText(value).startsWith('{') ? (tryParseJson(asText(value)) ?? value) : value;

function keysFor(
  useNodes: boolean,
  useReplies: boolean,
): { identical: Key<Step>; inOrder: Key<Step>[]; moved: Key<Step>[] } {
  const values = new Map<Step, string>();
  const value = (step: Step) => {
    if (!values.has(step)) values.set(step, withoutLabels(canonical(dataIn(step))));
    return values.get(step);
  };
  const sort = (step: Step) => `${step.kind} ${step.author === 'user'} ${isOutside(step) ? step.branch : ''}`;
  // A thought that does not go with its event is no other agent's.
  const what = (step: Step) => `${sort(step)} ${step.kind === 'thought' ? step.author : step.name}`;
  const node = (step: Step) => (useNodes ? withoutRunNumbers(withoutCaller(step.node)) : '');

  const identical: Key<Step> = (step) => `${what(step)} ${step.author} ${node(step)} ${value(step)}`;
  const otherAuthor: Key<Step> = (step) => `${what(step)} ${node(step)} ${value(step)}`;
  const otherValue: Key<Step> = (step) => `${what(step)} ${step.author} ${node(step)}`;
  const otherPlace: Key<Step> = (step) => `${what(step)} ${value(step)}`;
  const sameNode: Key<Step> = (step) => `${what(step)} ${node(step)}`;
  const sameAuthor: Key<Step> = (step) => `${what(step)} ${step.author}`;
  // A task's parts do not say whose they are, so those of two tools would pair up by chance.
  const otherTool: Key<Step> = (step) =>
    step.kind === 'call' || (step.kind === 'result' && !isSentOver(step, 'a2a'))
      ? `${sort(step)} ${step.author} ${value(step)}`
      : undefined;
  const workflowNode: Key<Step> = (step) => (node(step) ? otherAuthor(step) : undefined);
  const inNodeTool: Key<Step> = (step) =>
    step.kind === 'output' && isNodeToolBranch(step.branch) ? what(step) : undefined;
  const byAgent: Key<Step> = (step) => (step.nodeIsImplied ? `${what(step)} ${step.author} ${value(step)}` : undefined);
  const nodesOutput: Key<Step> = (step) => (step.kind === 'output' && node(step) ? sameNode(step) : undefined);
  // Of several equal calls, that of the same reply is the counterpart.
  const sameReply: Key<Step> = (step) => `${identical(step)} ${step.call && useReplies ? step.position.reply : ''}`;
  // Two unlike outputs in two places are those of two runs, where the model has replied in between.
  const ofOneReply =
    (key: Key<Step>): Key<Step> =>
    (step) =>
      step.kind === 'output' && useReplies ? key(step)?.concat(` ${step.position.reply}`) : key(step);
  return {
    identical,
    inOrder: [sameReply, identical, workflowNode, otherValue, otherPlace, sameNode, sameAuthor, otherTool, inNodeTool],
    // A flag says too little to be taken for another agent's, and so do the same words or credential on another branch.
    moved: [
      identical,
      (step) =>
        step.kind === 'signal' || step.kind === 'empty'
          ? undefined
          : `${otherAuthor(step)} ${step.kind === 'text' || step.name === CREDENTIAL_CALL ? laneOf(step) : ''}`,
      (step) => (step.kind === 'result' && !isOutside(step) ? `${what(step)} ${step.author} ${step.call}` : undefined),
      ofOneReply(otherValue),
      byAgent,
      ofOneReply(nodesOutput),
    ],
  };
}
