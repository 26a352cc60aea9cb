import type { Json } from '../core/json.ts';
import { sameJson, toPointer } from '../core/json.ts';
import { groupBy } from '../core/lists.ts';
import { type Both, opposite, SIDES, type Side } from '../core/sides.ts';
import { isOutside } from '../trace/steps.ts';
import type { Step } from '../trace/trace.ts';
import type { TurnRow } from './alignment.ts';
import { subjectOf } from './attributes.ts';
import type { Change } from './changes.ts';
import { changesBetween } from './changes.ts';
import { checkpointsAlikeButForOrder } from './checkpoints.ts';
import { compareDetails } from './details.ts';
import { type Located, severityOf } from './difference.ts';
import type { Context } from './dimension.ts';
import { dimensionOf } from './dimensions/index.ts';
import { isPair, type Row } from './sequence.ts';

export const labelOf = ({ kind, name }: Step): string => (name ? `${kind} ${name}` : kind);

/** The values of paired steps, and the steps that one side lacks. */
export function compareSteps(turn: TurnRow, context: Context): Located[] {
  const raced = checkpointsAlikeButForOrder(turn, (value) => context.alignment.relabel(value));
  return [
    ...turn.rows
      .filter(isPair)
      .filter(({ reference }) => !raced.has(reference))
      .flatMap((pair) => compareValues(pair, turn.index, context)),
    ...turn.rows.filter(isPair).flatMap((pair) => compareDetails(pair, turn.index, context)),
    ...SIDES.flatMap((side) => oneSided(turn, side, context)),
  ];
}

function compareValues(
  pair: Both<Step>,
  turn: number,
  { alignment, mode, inSessions, isModelsCopy }: Context,
): Located[] {
  const step = pair.reference;
  const changes = changesBetween(step.value, alignment.relabel(pair.candidate.value));
  if (changes.length > 0 || step.name !== pair.candidate.name)
    for (const side of SIDES) inSessions.record(side, 'value', pair[side]);
  if (changes.length > 0 && step.kind === 'state') inSessions.stateChanges.push([step.value, pair.candidate.value]);
  // Which call a result or a request belongs to. Trimmed sessions may have no ids to tell.
  const theirCall = pair.candidate.call && alignment.relabel(pair.candidate.call);
  const otherCall = step.kind !== 'call' && step.call && theirCall && step.call !== theirCall;
  if (changes.length === 0 && !otherCall) return [];

  const dimension = dimensionOf(step);
  const base = { dimension: dimension.name, subject: subjectOf(step), turn };
  const leads = ({ pointer }: Change) => Number(pointer === dimension.leadsWith);
  changes.sort((a, b) => leads(b) - leads(a));
  const differences = changes.map((change): Located => {
    const decidesCourse = step.kind === 'route' || dimension.name === 'transfers' || dimension.name === 'tool-calls';
    const cosmetic =
      dimension.isWording?.(change, step, mode) ||
      (!decidesCourse &&
        isModelsCopy(
          step.kind === 'state' ? { ...change, pointer: toPointer([step.name]) + change.pointer } : change,
          step.position,
        ));
    return {
      ...base,
      severity: severityOf(cosmetic),
      kind: `${step.kind} value`,
      path: step.path + change.pointer,
      about: { steps: pair, pointer: change.pointer },
      reference: change.reference,
      candidate: change.candidate,
    };
  });
  if (otherCall)
    differences.push({
      ...base,
      severity: 'structural',
      kind: `${step.kind} pairing`,
      path: `${step.path}/@call`,
      about: { steps: pair },
      reference: step.call,
      candidate: theirCall,
    });
  return differences;
}

function oneSided(turn: TurnRow, side: Side, { alignment, mode, inSessions }: Context): Located[] {
  const lone = loneSteps(turn, side);
  for (const step of lone.filter((each) => !isOutside(each))) inSessions.record(side, 'presence', step);
  const mayLack = (step: Step) => dimensionOf(step).mayLack?.(step, turn, mode) ?? false;
  const eventOf = (step: Step) => (isOutside(step) ? `${step.branch} ${step.event}` : String(step.event));
  const sharedEvents = new Set(
    lone.length === 0
      ? []
      : turn.rows
          .filter(isPair)
          .filter((pair) => pair[side].kind !== 'field')
          .map((pair) => eventOf(pair[side])),
  );
  const theirAuthors = new Set(lone.length === 0 ? [] : turn[opposite(side)]?.steps.map(({ author }) => author));
  const reportedEvents = new Set(
    lone.filter((step) => !mayLack(step) && !sharedEvents.has(eventOf(step))).map(eventOf),
  );

  // An event that the other side lacks altogether is one difference, however much it holds.
  const groups = groupBy(
    lone.filter((step) => step.kind !== 'field' || !reportedEvents.has(eventOf(step))),
    (step) => (reportedEvents.has(eventOf(step)) && !mayLack(step) ? eventOf(step) : step),
  );
  return [...groups.values()].map((steps): Located => {
    const [first] = steps;
    const value: Json = steps.length === 1 ? first.value : steps.map((step) => ({ [labelOf(step)]: step.value }));
    const newSpeaker =
      first.kind === 'text' &&
      !isOutside(first) &&
      reportedEvents.has(eventOf(first)) &&
      !theirAuthors.has(first.author);
    return {
      dimension: newSpeaker ? 'authors' : dimensionOf(first).name,
      severity: severityOf(mayLack(first)),
      kind: first.kind,
      subject: subjectOf(first),
      path: first.path,
      about: { steps: { [side]: first }, group: steps },
      turn: turn.index,
      [side]: side === 'candidate' ? alignment.relabel(value) : value,
    };
  });
}

/** When the other side ended early, its outcome stands for everything after the last step that they share. */
function loneSteps({ rows, endedEarly }: TurnRow, side: Side): Step[] {
  const sharesAny = rows.some(isPair);
  // No failure comes before the message that began the turn.
  const isSure = (row: Row<Step>) =>
    isPair(row) || (sharesAny && row[side]?.author === 'user' && row[side].event === 0);
  const reached = endedEarly === opposite(side) ? rows.slice(0, rows.findLastIndex(isSure) + 1) : rows;
  const lone = reached.flatMap((row) => (row[opposite(side)] ? [] : (row[side] ?? [])));
  return lone.filter((step) => step.kind !== 'field' || !isOnCounterpart(step, side, rows));
}

/** Where one side has two events for the other's one, both say of themselves what that one does. */
function isOnCounterpart(field: Step, side: Side, rows: Row<Step>[]): boolean {
  const events = rows
    .filter(isPair)
    .filter(
      ({ [side]: own }) =>
        own.event <= field.event &&
        field.event <= own.lastEvent &&
        own.outside === field.outside &&
        own.author === field.author &&
        own.kind !== 'field',
    )
    .map((pair) => pair[opposite(side)].lastEvent);
  return rows.some(
    ({ [opposite(side)]: step }) =>
      step?.kind === 'field' &&
      step.name === field.name &&
      step.outside === field.outside &&
      events.includes(step.event) &&
      sameJson(step.value, field.value),
  );
}
