import type { Surface } from '../core/case.ts';
import { SURFACES } from '../core/case.ts';
import { FRAMEWORK_CALLS } from '../core/framework-calls.ts';
import { asList, asObject, asText, isObject, type Json, type JsonObject, mapValues, toPointer } from '../core/json.ts';
import { byText, counter } from '../core/lists.ts';
import { SCRIPT_ENDED } from '../core/observation.ts';
import type { Position } from '../core/position.ts';
import type { Ids } from './ids.ts';
import { nodeNames, respellNodePath } from './node-path.ts';
import type { PartFact } from './parts.ts';
import type { Fact, Step, StepKind } from './trace.ts';
import { authorOf } from './turns.ts';

export interface ReadEvent {
  event: JsonObject;
  facts: PartFact[];
  /** Set when its text is not a continuation of the previous event's. */
  standsAlone?: boolean;
}

/** Stands in until the whole turn is known. */
export const UNPLACED: Position = { turn: 0, branch: '', step: 0 };

const PART_KINDS = new Set<StepKind>(['text', 'thought', 'media', 'call', 'result']);

/** Steps that neither interrupt a text nor take part in the order of things. */
export const isAside = ({ kind }: Pick<Fact, 'kind'>): boolean =>
  kind === 'field' || kind === 'thought' || kind === 'task-state';

/** A fact that was observed outside the session, such as a message to a peer. Its branch keeps it apart. */
export function outsideStep(fact: Fact, outside: NonNullable<Step['outside']>, event: number): Step {
  return {
    ...fact,
    author: '',
    branch: `(${outside})`,
    outside,
    position: UNPLACED,
    node: '',
    nodeIsImplied: true,
    event,
    lastEvent: event,
    path: '',
  };
}

export const isOutside = (step: Step): boolean => step.outside !== undefined;

export const isStateWrite = (step: Step): boolean => step.kind === 'state' && !isOutside(step);

export const isSentToClient = ({ outside }: Step): boolean => SURFACES.some((surface) => surface === outside);

/** Whether a client was sent the step over that surface. */
export const isSentOver = (step: Step, surface: Surface): boolean => step.outside === surface;

export function stepsOfEvents(events: ReadEvent[], ids: Ids): Step[] {
  const steps = events.flatMap((read, index) => stepsOfEvent(read, index, ids));
  if (events.some(({ event }) => event.invocationId))
    for (const step of steps) if (!events[step.event]?.event.invocationId) step.lacksInvocation = true;
  // A streaming peer's states are saved in part by one runtime and in full by the other, so only the last one counts.
  const lastStates = new Map(
    steps.filter(({ kind }) => kind === 'task-state').map((step) => [`${step.branch} ${step.author}`, step]),
  );
  return joinText(
    steps.filter((step) => step.kind !== 'task-state' || lastStates.get(`${step.branch} ${step.author}`) === step),
    events,
  );
}

function stepsOfEvent({ event, facts }: ReadEvent, index: number, ids: Ids): Step[] {
  const author = authorOf(event);
  const node = respellNodePath(withIdsLabelled(asText(asObject(event.nodeInfo).path), ids));
  // The path ends in the author, or in a sequential, parallel or loop agent that the author is part of.
  const endsInAgent = !nodeNames(node).slice(0, -1).includes(author) || nodeNames(node).at(-1) === author;
  const nodeIsImplied = !node || (endsInAgent && !facts.some(({ kind }) => kind === 'output' || kind === 'route'));
  const place = {
    author,
    branch: withIdsLabelled(asText(event.branch), ids),
    node,
    nodeIsImplied,
    event: index,
    lastEvent: index,
    position: UNPLACED,
    path: '',
  };
  return inCallOrder(facts, ids).map(({ callId, kind, name, value, details, isPastScript }): Step => {
    const labelled = kind === 'call' && FRAMEWORK_CALLS.has(name) ? labelIdFields(value, ids) : value;
    const step: Step = {
      kind,
      name: name || ids.toolOf(callId ?? ''),
      value: name === 'agentState' ? withSortedInterrupts(ids.inValue(labelled)) : ids.inValue(labelled),
      ...place,
    };
    if (PART_KINDS.has(kind)) step.role = asText(asObject(event.content).role);
    if (isPastScript) step.isPastScript = true;
    if (details) step.details = asObject(ids.inValue(details));
    if (callId) step.call = ids.ofCall(callId);
    if (kind === 'call' && callId && asList(event.longRunningToolIds).includes(callId)) step.longRunning = true;
    return step;
  });
}

/** A node may use its own name as the id of its question, and is still called by that name. */
const withIdsLabelled = (path: string, ids: Ids): string =>
  path
    .split(/((?<=^|[/.])[A-Za-z_]\w*(?=[@/.]|$))/)
    .map((piece, index) => (index % 2 === 0 ? ids.inText(piece) : piece))
    .join('');

/** Facts from maps and sets of call ids have no order of their own, so they take that of their calls. */
function inCallOrder(facts: PartFact[], ids: Ids): PartFact[] {
  const isUnordered = (fact: PartFact) => fact.callId !== undefined && !PART_KINDS.has(fact.kind);
  const ordered = facts
    .filter(isUnordered)
    .sort((a, b) => byText(a.kind + a.name, b.kind + b.name) || ids.rankOf(a.callId) - ids.rankOf(b.callId));
  return facts.map((fact) => (isUnordered(fact) ? (ordered.shift() ?? fact) : fact));
}

function labelIdFields(args: Json, ids: Ids): Json {
  const label = (id: Json | undefined) => (typeof id === 'string' && ids.toolOf(id) ? ids.ofCall(id) : id);
  const fields = { ...asObject(args) };
  for (const key of ['interruptId', 'functionCallId']) if (key in fields) fields[key] = label(fields[key]);
  const original = fields.originalFunctionCall;
  if (isObject(original))
    fields.originalFunctionCall = { ...original, id: label(original.id), args: original.args ?? {} };
  return fields;
}

function joinText(steps: Step[], events: ReadEvent[]): Step[] {
  const lastOnBranch = new Map<string, Step>();
  // adk-python writes a structured answer as the next text, which is then whole.
  const structuredAnswers = new Set<Step>();
  // adk-js marks it as skipping summarisation, in an event that has no result.
  const isMarkedWhole = ({ event }: Step) => {
    const facts = events[event]?.facts ?? [];
    return facts.some(({ name }) => name === 'skipSummarization') && !facts.some(({ kind }) => kind === 'result');
  };
  return steps.filter((step) => {
    if (isAside(step)) return true;
    const last = lastOnBranch.get(step.branch);
    const sameSpeaker = last?.author === step.author && last.node === step.node;
    if (
      step.kind === 'text' &&
      last?.kind === 'text' &&
      sameSpeaker &&
      !structuredAnswers.has(last) &&
      (last.event === step.event ||
        (step.author !== 'user' && !events[step.event]?.standsAlone && !isMarkedWhole(step)))
    ) {
      last.pieces ??= [asText(last.value)];
      last.pieces.push(asText(step.value));
      last.value = asText(last.value) + asText(step.value);
      last.lastEvent = step.event;
      const roles = last.roles ?? last.role ?? '';
      if (roles.split(', then ').at(-1) !== step.role) last.roles = `${roles}, then ${step.role}`;
      return false;
    }
    if (last?.kind === 'action' && last.name === 'setModelResponse') structuredAnswers.add(step);
    lastOnBranch.set(step.branch, step);
    return true;
  });
}

/** Names each step by turn, branch, node or author, kind and name, with a count from its second occurrence on. */
export function assignPaths(steps: Step[], turn: number): Step[] {
  const occurrence = counter();
  for (const step of steps) {
    const speaker = step.nodeIsImplied ? step.author : nodeNames(step.node).at(-1);
    // A turn has one response at most, and its request would be unreadable with every slash escaped.
    const name = step.kind === 'response' ? '' : step.name;
    const keys = [step.branch, speaker ?? '', step.kind, name].filter((key) => key !== '');
    const path = toPointer(['turns', turn, ...keys]);
    const earlier = occurrence(path);
    step.path = earlier === 0 ? path : `${path}#${earlier + 1}`;
  }
  return steps;
}

/** adk-python's checkpoints list the calls that a node waits for in the order of a set of random ids. */
function withSortedInterrupts(checkpoint: Json): Json {
  const { nodes } = asObject(checkpoint);
  if (!isObject(nodes)) return checkpoint;
  const sorted = (node: Json): Json =>
    isObject(node) && Array.isArray(node.interrupts) ? { ...node, interrupts: node.interrupts.toSorted() } : node;
  return { ...asObject(checkpoint), nodes: mapValues(nodes, sorted) };
}

/** An event that holds the gateway's answer to a request past the end of the script. */
export type ScriptEnd = Pick<Step, 'author' | 'branch' | 'event'>;

export const scriptEndsIn = (events: ReadEvent[], ids: Ids): ScriptEnd[] =>
  events.flatMap(({ event }, index) =>
    asList(asObject(event.content).parts).some((part) => asObject(part).text === SCRIPT_ENDED)
      ? [{ author: authorOf(event), branch: withIdsLabelled(asText(event.branch), ids), event: index }]
      : [],
  );
