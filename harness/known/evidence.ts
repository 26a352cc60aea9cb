// What detectors ask of a run.

import { CONFIRMATION_CALL } from '../core/framework-calls.ts';
import type { Json } from '../core/json.ts';
import { asObject, asText, sameJson, valueAt } from '../core/json.ts';
import { tryParseJson } from '../core/json-text.ts';
import {
  allMembers,
  ancestorsOf,
  type Member,
  type MemberKind,
  memberOf,
  type Outline,
  parentOf,
} from '../core/outline.ts';
import { areInLine, byPosition } from '../core/position.ts';
import type { RuleName } from '../core/rules.ts';
import type { Language } from '../core/sides.ts';
import { nodeNames } from '../trace/node-path.ts';
import { isAside, isStateWrite } from '../trace/steps.ts';
import type { Fact, RequestTrace, Step, StepKind, Trace, Turn } from '../trace/trace.ts';
import type { Symptom } from './cause.ts';
import { holds } from './events.ts';
import { errorTextOf } from './forks/gaps.ts';
import { agentToolAround } from './tools-around.ts';
import type { PyJs, TurnView, View } from './view.ts';

/** The steps of a turn that were saved and take part in its course. */
export const savedSteps = ({ steps }: Pick<Turn, 'steps'>): Step[] =>
  steps.filter((step) => !step.outside && !isAside(step));

export const agentSteps = (turn: Turn): Step[] => savedSteps(turn).filter(({ author }) => author !== 'user');

/** All saved steps of the event that holds this one. */
export const eventWith = (turn: Turn, { event }: Step): Step[] =>
  savedSteps(turn).filter((each) => each.event === event);

/** Those steps of the event with this one that the other side lacks. */
export const loneInEvent = (lone: Step[], { event }: Step): Step[] =>
  lone.filter((each) => each.event === event && !each.outside);

/** The saved steps that come after this one, on its branch or on one above or below it. */
export const stepsAfter = (turn: Turn, { position }: Step): Step[] =>
  savedSteps(turn).filter((each) => each.position.step > position.step && areInLine(each.branch, position.branch));

export const isSkip = ({ kind, name }: Fact): boolean => kind === 'signal' && name === 'skipSummarization';

export function callOf({ turns }: Trace, result: Step): Step | undefined {
  return turns
    .slice(0, result.position.turn + 1)
    .flatMap(savedSteps)
    .find(({ kind, call }) => kind === 'call' && call === result.call);
}

/** The user's responses with which both sides began a turn. */
export const answersIn = ({ pairs }: TurnView): PyJs<Step>[] =>
  pairs.filter(({ py }) => py.author === 'user' && py.kind === 'result' && py.event === 0);

/** The text with which the user began a turn. */
export const typedIn = ({ pairs }: TurnView): PyJs<Step> | undefined =>
  pairs.find(({ py }) => py.author === 'user' && py.kind === 'text' && py.event === 0);

/** The label of the call that a request for confirmation guards. */
export const guardedBy = (request: Step | undefined): string | undefined =>
  request?.name === CONFIRMATION_CALL ? asText(valueAt(request.value, ['originalFunctionCall', 'id'])) : undefined;

/** The result, in this turn, of the call that the user has just approved or rejected. */
export const resultOfDecision = (trace: Trace, answer: Step): Step | undefined =>
  resultAfter(trace, answer, guardedBy(callOf(trace, answer)));

/** The result of a call, in the turn of an answer. */
export function resultAfter(trace: Trace, answer: Step, id: string | undefined): Step | undefined {
  const turn = trace.turns[answer.position.turn];
  return id && turn ? savedSteps(turn).find(({ kind, call }) => kind === 'result' && call === id) : undefined;
}

/** The long-running calls that the user had not answered when a turn began. */
export function pendingBefore({ turns }: Trace, turn: number): Step[] {
  const steps = turns.slice(0, turn).flatMap(savedSteps);
  // A workflow node may ask again under the same id.
  const lastAnswers = new Map(steps.flatMap(({ author, call }, index) => (author === 'user' ? [[call, index]] : [])));
  return steps.filter(({ longRunning, call }, index) => longRunning && (lastAnswers.get(call) ?? -1) < index);
}

/**
 * What shows that a turn failed in these words: the turn itself, for its outcome, and its error events. Empty when it
 * did not. An A2A or AG-UI server completes the request, and a saved session has no outcome.
 */
export function failureWith(turn: Turn, words: RegExp | ((text: string) => boolean)): (Turn | Step)[] {
  const fits = (text: string) => (typeof words === 'function' ? words(text) : words.test(text));
  // A server names the exception's class before its message, which an event holds apart.
  const isThatOfOutcome = (error: Step) =>
    turn.detail?.endsWith(`${asText(asObject(error.value).code)}: ${errorTextOf(error)}`) && fits(turn.detail);
  const errors = turn.steps.filter(
    (step) => step.kind === 'error' && (fits(errorTextOf(step)) || isThatOfOutcome(step)),
  );
  const isStatus =
    hasFailed(turn) &&
    turn.steps.some(({ author, value }) => author === 'last-status' && typeof value === 'string' && fits(value));
  const isOutcome = turn.outcome === 'failed' && (fits(turn.detail ?? '') || errors.length > 0);
  const isLogged = turn.loggedCause !== undefined && fits(turn.loggedCause);
  return isOutcome || isLogged || isStatus ? [turn, ...errors] : errors;
}

export const requestsIn = ({ requests }: Trace, turn: number): RequestTrace[] =>
  requests.filter((request) => request.turn === turn);

export const answerOf = ({ chunks }: RequestTrace): Fact[] => chunks.flat();

/** The parts of these kinds in the model's answer, as one text. */
export const saidIn = (request: RequestTrace, ...kinds: StepKind[]): string =>
  answerOf(request)
    .flatMap(({ kind, value }) => (kinds.includes(kind) ? [asText(value)] : []))
    .join('');

/** The request whose answer this step's event holds. */
export function requestBehind(trace: Trace, { position }: Step): RequestTrace | undefined {
  return requestsIn(trace, position.turn)
    .filter((each) => each.isAnswerSaved && each.position.branch === position.branch)
    .filter((each) => byPosition(each.position, position) <= 0)
    .sort((a, b) => byPosition(a.position, b.position))
    .at(-1);
}

/** Whether both agents' code declares something. Sessions that come without an outline cannot say. */
export function bothDeclare({ traces }: View, declares: (outline: Outline) => unknown): boolean | undefined {
  const { py, js } = traces;
  return py.outline && js.outline ? Boolean(declares(py.outline) && declares(js.outline)) : undefined;
}

/** The same for one agent or node. */
export const bothMembers = (view: View, name: string | undefined, declares: (member: Member) => unknown) =>
  bothDeclare(view, (outline) => {
    const member = memberOf(outline, name);
    return member && declares(member);
  });

/** Whether a write goes to its author's output key on both sides, as far as can be told. */
export const isOutputKey = (view: View, { author, name }: Step): boolean =>
  isLaunched(view.traces.js, author) || bothMembers(view, author, ({ outputKey }) => outputKey === name) !== false;

/** Whether a key is the output key of an agent that runs inside a tool, whose writes are saved with the tool's result. */
export const isInnerOutputKey = ({ traces }: View, key: string): boolean =>
  allMembers(traces.js.outline).some(([name, { outputKey }]) => outputKey === key && agentToolAround(traces.js, name));

/** Whether code launches this agent as a node without naming it, so that the outline lacks it. */
export const isLaunched = ({ outline, turns }: Trace, agent: string): boolean =>
  outline !== undefined &&
  !memberOf(outline, agent) &&
  turns.some(({ steps }) => steps.some(({ author, node }) => author === agent && nodeNames(node).length > 2));

export const liesIn = (outline: Outline, name: string, ...kinds: MemberKind[]): boolean =>
  ancestorsOf(outline, name).some((each) => kinds.some((kind) => memberOf(outline, each)?.kind === kind));

export const isNode = (outline: Outline, name: string): boolean =>
  ['workflow', 'function'].includes(memberOf(outline, parentOf(outline, name))?.kind ?? '');

/** A symptom for each turn that has such a step. */
export function turnsWith({ turns }: Trace, shows: (step: Step, turn: Turn) => unknown, rules: RuleName[]): Symptom[] {
  return turns.flatMap((each, turn) => (each.steps.some((step) => shows(step, each)) ? [{ turn, rules }] : []));
}

/** The first turn after a session that this runtime began was handed over. */
export function turnAfterHandover({ begun, traces }: View, from: Language): number | undefined {
  const after = traces.py.handover?.after;
  return after !== undefined && begun[after] && begun[0]?.py.runtime?.startsWith(`${from}@`) ? after : undefined;
}

/** Whether an agent or node is this one, or lies below it. */
export const isWithin = (outline: Outline | undefined, name: string, top: string): boolean =>
  name === top || ancestorsOf(outline, name).includes(top);

/** A node's input is data, or the JSON text of that data in either runtime's spacing. */
export const sameData = (a: Json | undefined, b: Json | undefined): boolean =>
  sameJson(a, b) || sameJson(tryParseJson(asText(a)) ?? a, tryParseJson(asText(b)) ?? b);

/** Whether both sides' agent has a callback. That is not known without an outline, nor of an agent that code launches. */
export const hasCallback = (view: View, agent: string, hook: string): boolean | undefined =>
  isLaunched(view.traces.js, agent) ? undefined : bothMembers(view, agent, ({ hooks }) => hooks.includes(hook));

/** Whether an event can be an agent callback's: it is no reply of the model, and no tool's. */
export const isCallbacks = (run: Trace, event: Step[]): boolean =>
  !holds(event, 'call', 'result', 'error') &&
  !event.some(({ position }) =>
    requestsIn(run, position.turn).some((request) => request.isAnswerSaved && request.position.step === position.step),
  );

/** An A2A server completes the request, and says in the task's state that the turn has failed. */
export const hasFailed = ({ outcome, steps }: Turn): boolean =>
  outcome !== 'completed' || steps.some(({ kind, value }) => kind === 'task-state' && value === 'failed');

/** adk-python tells an A2A client no reason, and saves one only where the root is a single agent or a workflow. */
export const failsSilently = (turn: Turn): boolean =>
  turn.outcome === 'completed' && hasFailed(turn) && !turn.steps.some(({ kind }) => kind === 'error');

/** Whether an agent is shown only the current turn, as a workflow's agents are unless they ask for more. */
export function lacksHistory({ outline }: Trace, agent = ''): boolean {
  const member = memberOf(outline, agent);
  return Boolean(member?.omitsHistory || (outline && isNode(outline, agent) && !member?.asksForHistory));
}

/** Whether a step is a write that the last session can hold: one of its own, or to a key that sessions share. */
export function lastsIn({ turns }: Trace): (step: Step) => boolean {
  const opening = turns.findLastIndex(({ seeded }) => seeded);
  const userIn = (turn: number) => turns.findLast(({ seeded }, index) => seeded && index <= turn)?.user;
  const isShared = ({ name, position }: Step) =>
    name.startsWith('user:') ? userIn(position.turn) === userIn(opening) : name.includes(':');
  return (step) => isStateWrite(step) && (step.position.turn >= opening || isShared(step));
}

/** What shows that a turn failed with a text from the code of a function node, which each runtime may put its own words before. */
export const failureOfNode = (turn: Turn, outline: Outline | undefined): (Turn | Step)[] =>
  failureWith(turn, (words) =>
    allMembers(outline).some(
      ([, { kind, literals }]) =>
        kind === 'function' && literals.some((text) => words === text || words.endsWith(`: ${text}`)),
    ),
  );

/** A fact's value, and what the run had before a recogniser gave it the other side's spelling. */
export const spellingsOf = ({ value, recordedValue }: Fact): Json[] => [value, recordedValue ?? value];
