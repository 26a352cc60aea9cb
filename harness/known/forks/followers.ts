import type { Located } from '../../compare/difference.ts';
import type { Row } from '../../compare/sequence.ts';
import { isPair } from '../../compare/sequence.ts';
import { CREDENTIAL_CALL } from '../../core/framework-calls.ts';
import { asObject, asText, sameJson } from '../../core/json.ts';
import { COMPUTED, memberOf, toolOf } from '../../core/outline.ts';
import type { Position } from '../../core/position.ts';
import { byPosition, isOnOrAbove } from '../../core/position.ts';
import type { Both } from '../../core/sides.ts';
import { both, opposite, SIDES, type Side } from '../../core/sides.ts';
import { isAside, isOutside } from '../../trace/steps.ts';
import type { HistoryItem, RequestTrace, Step } from '../../trace/trace.ts';
import { callOf, guardedBy, hasFailed, liesIn, requestsIn, sameData, spellingsOf } from '../evidence.ts';
import type { Agreement } from './agreement.ts';
import { stepOf } from './agreement.ts';
import { positionsOf } from './positions.ts';
import type { Reach } from './reach.ts';
import { holdsScriptEnd } from './spread.ts';
import type { Timeline } from './timeline.ts';

/**
 * Whether a difference can come of the fork. Lying within its reach is not enough: where both sides do the same thing
 * from the same inputs and still differ, that is a fault of its own.
 */
export function follows(difference: Located, reach: Reach, timeline: Timeline): boolean {
  const { about, kind } = difference;
  const { traces } = timeline.alignment;
  const place = positionsOf(difference, traces);
  if (kind === 'table') return false;
  if (
    about.steps &&
    !isPair(about.steps) &&
    isCutOff(about.steps.reference ? 'reference' : 'candidate', stepOf(about.steps), reach, timeline)
  )
    return true;
  if (about.steps && reach.isInsideCallOf(stepOf(about.steps)) && !reach.hasBegunBy(place)) return true;
  if (kind === 'request' && about.requests && wasNeverAsked(about.requests, reach, timeline)) return true;
  if (isPastScript(difference) && reach.extendsInto(difference.turn ?? -1)) return true;
  // A task's last status sums up the turn, wherever the steps that it repeats stand.
  if (about.steps && stepOf(about.steps).author === 'last-status' && reach.holds(endOf(difference, timeline)))
    return true;
  if (about.items)
    return reach.holds(place) || quotesFrom(difference, reach, timeline) || isAskedApart(difference, reach, timeline);
  if (kind === 'order') return SIDES.some((side) => reach.holds({ [side]: place[side] }));
  if (about.steps && isPair(about.steps) && isProlongedIn(reach, about.steps, timeline)) return true;
  if (!reach.holds(place)) return false;
  if (about.requests) return !isPair(about.requests) || dependsOnCourse(about.requests.reference, difference, timeline);
  if (about.key !== undefined) return holdsScriptEnd(difference);
  const side = about.steps?.reference ? 'reference' : 'candidate';
  const step = about.steps?.[side];
  if (!step || kind === 'grouping' || kind === 'branch' || kind === 'node' || kind.endsWith(' pairing')) return true;
  if (step.outside === 'service' && about.steps && isPair(about.steps)) return sentFromOtherInputs(step, timeline);
  if (isOutside(step)) return true;
  if (about.steps && !isPair(about.steps) && timeline.isInSharedEvent(side, step)) return true;
  const agreement = timeline.agreementAt(side, step);
  const isOfLoneEvent = SIDES.some((each) => about.steps?.[each] && !timeline.sharesEvent(each, about.steps[each]));
  return isOfLoneEvent || !agreement || hadOtherInputs(step, agreement, difference, timeline);
}

/** Whether a text that both sides have goes on, on one of them, with what its agent said only after the fork. */
const isProlongedIn = ({ start }: Reach, pair: Both<Step>, { alignment }: Timeline): boolean =>
  SIDES.some((side) => {
    const { pieces = [], lastEvent, position } = pair[side];
    const shared = alignment.traces[side].turns[position.turn]?.steps.findLast(
      (step) => !isOutside(step) && byPosition(step.position, start[side]) < 0,
    );
    const hasSameStart = pieces.some((_, count) => pieces.slice(0, count).join('') === pair[opposite(side)].value);
    return hasSameStart && start[side].turn === position.turn && (shared?.event ?? -1) < lastEvent;
  });

function sentFromOtherInputs({ position }: Step, timeline: Timeline): boolean {
  const { steps = [] } = timeline.alignment.traces.reference.turns[position.turn] ?? {};
  const result = steps.find((each) => !isOutside(each) && each.position.step === position.step);
  const agreement = result && timeline.agreementAt('reference', result);
  return !agreement?.call || !agreement.state;
}

function hadOtherInputs(step: Step, agreement: Agreement, { kind, about }: Located, timeline: Timeline): boolean {
  const { state, artifacts, outputs, script, call } = agreement;
  // Other files give a save another version, but not another name.
  const hadSameFiles = artifacts || kind === 'artifact';
  if (step.kind !== 'result') return !(state && hadSameFiles && outputs && script && call) || kind === 'author';
  if (kind === 'author' && about.steps && areByTheirCallers(about.steps, timeline)) return true;
  const tool = toolOf(timeline.alignment.traces.reference.outline, step.name, step.author);
  const readsState = tool?.kind !== 'function' || tool.usesState;
  return (
    !call ||
    !artifacts ||
    (!state && readsState === true) ||
    (!script && tool?.kind !== 'function') ||
    (!outputs && tool?.kind === 'node')
  );
}

const areByTheirCallers = (results: Row<Step>, { alignment }: Timeline): boolean =>
  SIDES.every(
    (side) => results[side] && callOf(alignment.traces[side], results[side])?.author === results[side].author,
  );

/** An agent declares the same instruction, tools and settings on any course, unless it makes them from state. */
function dependsOnCourse(request: RequestTrace, { about, subject }: Located, timeline: Timeline): boolean {
  const { outline, turns } = timeline.alignment.traces.reference;
  const other = about.requests?.candidate;
  if (request.agent !== other?.agent && (request.agent ?? other?.agent) !== undefined) {
    const known = request.agent !== undefined && other?.agent !== undefined;
    if (known || request.instruction.text !== other?.instruction.text) return true;
  }
  const next = turns[request.turn]?.steps.find(({ position }) => position.step >= request.position.step);
  if (next && timeline.agreementAt('reference', next)?.state && timeline.agreementAt('reference', next)?.artifacts)
    return false;
  const agent = memberOf(outline, request.agent);
  if (!agent || agent.hooks.includes('beforeModel') || about.pointer?.startsWith('/instruction/artifacts')) return true;
  if (about.pointer === '/instruction/text') return agent.instruction === COMPUTED || /\{.+\}/.test(agent.instruction);
  return (
    about.pointer?.startsWith('/tools') === true && !Object.hasOwn(agent.tools, subject) && '(a toolset)' in agent.tools
  );
}

/** Two requests that got one reply may be those of two runs of their agent: the answer to one is then an event that the other side lacks. */
const isAskedApart = ({ about: { requests } }: Located, reach: Reach, timeline: Timeline): boolean =>
  SIDES.some((side) => {
    const { position, isAnswerSaved } = requests?.[side] ?? {};
    if (!position || !isAnswerSaved || !reach.holds({ [side]: position })) return false;
    const answer = timeline.rows[position.turn]?.find((row) => row[side]?.position.step === position.step)?.[side];
    return answer !== undefined && !timeline.sharesEvent(side, answer);
  });

/** History repeats the session, so it keeps showing what happened within the reach after the runs agree again. */
function quotesFrom({ about: { items, requests } }: Located, reach: Reach, timeline: Timeline): boolean {
  return SIDES.some((side: Side) => {
    const [item, request] = [items?.[side], requests?.[side]];
    if (!item || !request) return false;
    const turns = timeline.alignment.traces[side].turns.slice(reach.start[side].turn, request.turn + 1);
    const answer = request.isAnswerSaved
      ? turns.at(-1)?.steps.find(({ position }) => position.step === request.position.step)
      : undefined;
    const isLater = ({ position, event }: Step) => position.turn === answer?.position.turn && event > answer.lastEvent;
    return turns.some(({ steps }) =>
      steps.some(
        (step) =>
          !isOutside(step) &&
          !isLater(step) &&
          quotes(item, step) &&
          (reach.holds({ [side]: step.position }) ||
            isCutOff(side, step, reach, timeline) ||
            isAnswerThatFailed(step, reach)),
      ),
    );
  });
}

/** An answer on which a side has failed stays in its session, and is never placed as that side would have placed it. */
const isAnswerThatFailed = ({ author, kind, position }: Step, { fork, start }: Reach): boolean =>
  fork.affects === 'run' && author === 'user' && kind === 'result' && position.turn === start.reference.turn;

function quotes(item: HistoryItem, step: Step): boolean {
  // A node's text may have been evened out as a copy of its output.
  if (item.kind === 'text' && step.kind === 'output' && step.value !== '' && !step.nodeIsImplied)
    return asText(item.value).includes(typeof step.value === 'string' ? step.value : JSON.stringify(step.value));
  if (item.kind !== step.kind || item.name !== step.name) return false;
  return item.kind === 'text'
    ? asText(item.value).includes(asText(step.value)) || sameData(item.value, step.value)
    : spellingsOf(step).some((value) => sameJson(item.value, value));
}

const endOf = ({ turn = 0 }: Located, { alignment }: Timeline): Row<Position> =>
  both((side) => alignment.turns[turn]?.[side]?.position);

/** Whether a step of one side is work that was still under way when the other side failed: a call, or a concurrent branch. */
function isCutOff(side: Side, step: Step, { fork, start }: Reach, { alignment }: Timeline): boolean {
  const row = alignment.turns[step.position.turn];
  const other = row?.[opposite(side)];
  if (!row || fork.affects !== 'run' || start.reference.turn !== row.index || (other && !hasFailed(other)))
    return false;
  const shared = row.rows
    .filter(isPair)
    .map((pair) => pair[side])
    .filter((each) => !isOutside(each) && !isAside(each));
  const unanswered = shared.filter(
    ({ kind, call }) => kind === 'call' && !shared.some((each) => each.kind === 'result' && each.call === call),
  );
  const event = row[side]?.steps.filter((each) => each.event === step.event && each.outside === step.outside) ?? [];
  const answers = (each: Step) => each.kind === 'result' && unanswered.some(({ call }) => call === each.call);
  const pausedCall = step.name === CREDENTIAL_CALL ? asObject(step.value).functionCallId : guardedBy(step);
  if (unanswered.some((each) => each === step || (pausedCall && each.call === pausedCall))) return true;
  if (step.kind === 'result' ? answers(step) : event.some(answers)) return true;
  const { branch, step: place } = step.position;
  if (unanswered.some(({ call }) => branch.includes(`@${call}`))) return true;
  // An agent that is stopped while it waits for the model saves nothing, though the nodes after it may still run.
  const wasWaiting =
    requestsIn(alignment.traces[opposite(side)], row.index).some(({ agent }) => agent === step.author) &&
    !other?.steps.some(({ author }) => author === step.author);
  const wentOn = shared.some(
    (each) => each.kind !== 'error' && isOnOrAbove(each.branch, branch) && each.position.step >= place,
  );
  return (
    branch !== '' &&
    (!wentOn || (wasWaiting && !shared.some((each) => each.branch === '' && each.position.step >= place)))
  );
}

/** Whether a concurrent agent's request came after the last that it shares with a side which then failed. */
function wasNeverAsked(row: Row<RequestTrace>, { fork, start }: Reach, { alignment }: Timeline): boolean {
  const side = row.reference ? 'reference' : 'candidate';
  const { turn, agent = '', position } = row[side] as RequestTrace;
  const failed = alignment.turns[turn]?.[opposite(side)];
  const { outline, hasSession } = alignment.traces[side];
  if (fork.affects !== 'run' || start.reference.turn !== turn || !failed || !hasFailed(failed)) return false;
  const isConcurrent =
    position.branch !== '' ||
    (outline !== undefined && liesIn(outline, agent, 'parallel', ...(hasSession ? [] : ['workflow' as const])));
  const wentOn = alignment.requests
    .filter(isPair)
    .some(({ [side]: later }) => later?.turn === turn && later.agent === agent && later.position.step > position.step);
  return isConcurrent && !wentOn;
}

/** The script is written for one course. A request beyond it leaves no answer by which to place it before or beside a fork. */
export function isPastScript({ kind, about: { requests, steps, group = [] } }: Located): boolean {
  if (kind === 'request') return (requests?.reference ?? requests?.candidate)?.reply === undefined;
  return steps !== undefined && !isPair(steps) && group.every((step) => step.isPastScript);
}
