import { sameJson } from '../core/json.ts';
import type { Both } from '../core/sides.ts';
import { opposite, SIDES } from '../core/sides.ts';
import { isAside, isOutside } from '../trace/steps.ts';
import type { Step } from '../trace/trace.ts';
import type { TurnRow } from './alignment.ts';
import { subjectOf } from './attributes.ts';
import { isCheckpoint } from './checkpoints.ts';
import { type Located, severityOf } from './difference.ts';
import type { Context } from './dimension.ts';
import { dimensionOf } from './dimensions/index.ts';
import { isPair } from './sequence.ts';
import { labelOf } from './steps.ts';

/** Paired steps that come in another order, or are grouped into events differently. */
export function compareOrder(turn: TurnRow, context: Context): Located[] {
  const pairs = turn.rows
    .filter(isPair)
    .filter(
      ({ reference }) =>
        !isAside(reference) &&
        !isNodeInput(reference) &&
        !isCheckpoint(reference) &&
        !isOfAnyBranch(reference, turn) &&
        !hasLeftItsBranch(reference, turn),
    )
    .filter((pair) => !isPartOfJoinedText(pair) && !areUnlikeSentTexts(pair));
  const positions = new Map(turn.candidate?.steps.map((step, position) => [step, position]));
  const positionOf = (pair: Both<Step>) => positions.get(pair.candidate) ?? 0;
  const differences: Located[] = [];
  const reported = new Set<string>();
  const progress = new BranchProgress(positionOf);
  const previousOnBranch = new Map<string, Both<Step>>();

  for (const pair of pairs) {
    const previous = previousOnBranch.get(pair.reference.branch);
    previousOnBranch.set(pair.reference.branch, pair);
    const overtaken = progress.furthestBefore(pair);
    progress.add(pair);
    if (overtaken && positionOf(overtaken) > positionOf(pair)) {
      for (const each of [overtaken, pair]) {
        context.inSessions.record('reference', 'order', each.reference);
        context.inSessions.record('candidate', 'order', each.candidate);
      }
      if (!reported.has(overtaken.reference.path)) differences.push(inversion(overtaken, pair, turn.index, context));
      reported.add(overtaken.reference.path);
    } else if (previous && positionOf(previous) < positionOf(pair) && !isOutside(pair.reference)) {
      differences.push(...regrouping(previous, pair, turn.index, context));
    }
  }
  return differences;
}

/** adk-js saves it past the queue of the other events, so where it lands is chance. What the node is shown is compared. */
const isNodeInput = ({ author, kind, event, outside }: Step): boolean =>
  author === 'user' && kind === 'text' && event > 0 && !outside;

/** One side's piece of what the other has joined may be any of them. That the texts differ is reported. */
const isPartOfJoinedText = (pair: Both<Step>): boolean =>
  pair.reference.value !== pair.candidate.value &&
  SIDES.some((side) => pair[side].pieces?.slice(1).some((piece) => piece === pair[opposite(side)].value));

/** A2A does not say whose words it sends, so these may be those of two concurrent agents. That they differ is reported. */
const areUnlikeSentTexts = ({ reference, candidate }: Both<Step>): boolean =>
  reference.outside === 'a2a' && reference.kind === 'text' && reference.value !== candidate.value;

/** A stream may not say which of several concurrent agents sent these same words. */
const isOfAnyBranch = (sent: Step, { reference }: TurnRow): boolean =>
  sent.isCopy === true &&
  sent.position.branch !== '' &&
  (reference?.steps ?? []).some(
    ({ isCopy, position, value }) => isCopy && position.branch !== sent.position.branch && sameJson(value, sent.value),
  );

/** adk-js saves a model's error on no branch, also while other branches go on. */
const hasLeftItsBranch = ({ kind, branch, author }: Step, { reference }: TurnRow): boolean =>
  kind === 'error' &&
  branch === '' &&
  (reference?.steps ?? []).some((step) => step.author === author && step.branch !== '' && !isOutside(step));

/** Tracks how far each branch has come. A step is ordered against its own branch, those above it and those below. */
class BranchProgress {
  private readonly on = new Map<string, Both<Step>>();
  private readonly onOrBelow = new Map<string, Both<Step>>();

  constructor(private readonly positionOf: (pair: Both<Step>) => number) {}

  add(pair: Both<Step>): void {
    this.advance(this.on, branchOf(pair.reference), pair);
    for (const branch of lineOf(pair.reference)) this.advance(this.onOrBelow, branch, pair);
  }

  furthestBefore(pair: Both<Step>): Both<Step> | undefined {
    const related = [
      this.onOrBelow.get(branchOf(pair.reference)),
      ...lineOf(pair.reference).map((branch) => this.on.get(branch)),
    ];
    return related.reduce((a, b) => (!a || (b && this.positionOf(b) > this.positionOf(a)) ? b : a));
  }

  private advance(furthest: Map<string, Both<Step>>, branch: string, pair: Both<Step>): void {
    const current = furthest.get(branch);
    if (!current || this.positionOf(pair) > this.positionOf(current)) furthest.set(branch, pair);
  }
}

/** One stream carries the work of concurrent branches, in whichever order they got there. */
const branchOf = ({ branch, isCopy, position }: Step): string =>
  isCopy && position.branch !== '' ? `${branch}\0${position.branch}` : branch;

function lineOf(step: Step): string[] {
  const [root, branch] = isOutside(step) ? branchOf(step).split('\0') : ['', step.branch];
  const names = branch ? branch.split('.') : [];
  const below = names.map((_, index) => names.slice(0, index + 1).join('.'));
  return [root ?? '', ...below.map((each) => (root ? `${root}\0${each}` : each))];
}

function inversion(overtaken: Both<Step>, pair: Both<Step>, turn: number, { mode }: Context): Located {
  const [first, second] = [overtaken.reference, pair.reference];
  const dimension = dimensionOf(first);
  const names = [first, second].map(({ path }) => path.replace(/^\/turns\/\d+\//, ''));
  const cosmetic = mode === 'loose' && !(dimension.alwaysOrdered && dimensionOf(second) === dimension);
  const path = `${first.path}/@order`;
  return {
    dimension: dimension.name,
    severity: severityOf(cosmetic),
    kind: 'order',
    subject: subjectOf(first),
    path,
    turn,
    about: { steps: overtaken, group: [first, second, overtaken.candidate, pair.candidate] },
    reference: names,
    candidate: names.toReversed(),
  };
}

function regrouping(previous: Both<Step>, pair: Both<Step>, turn: number, { mode }: Context): Located[] {
  const step = pair.reference;
  const together = previous.reference.lastEvent === step.event;
  if (together === (previous.candidate.lastEvent === pair.candidate.event)) return [];
  const word = (same: boolean) => `${same ? 'in one event with' : 'in an event after'} ${labelOf(previous.reference)}`;
  const severity = severityOf(
    mode === 'loose' || step.kind === 'text' || (previous.reference.kind === 'text' && step.kind === 'call'),
  );
  const path = `${step.path}/@event`;
  return [
    {
      dimension: dimensionOf(step).name,
      severity,
      kind: 'grouping',
      subject: subjectOf(step),
      path,
      turn,
      about: { steps: pair },
      reference: word(together),
      candidate: word(!together),
    },
  ];
}
