import { TRANSFER_TOOL } from '../core/framework-calls.ts';
import { asText, sameJson } from '../core/json.ts';
import type { Outline } from '../core/outline.ts';
import { ancestorsOf, hasHook, memberOf, toolsAround } from '../core/outline.ts';
import { isOnOrAbove, justAfter, type Position } from '../core/position.ts';
import { mayBeInstructed } from './requests/asking-agent.ts';
import { placeServiceRequest } from './service-requests.ts';
import type { ScriptEnd } from './steps.ts';
import { isAside } from './steps.ts';
import type { Fact, RequestTrace, Step } from './trace.ts';

/**
 * Places a turn's model requests, and what its clients were sent, among the steps of its session. `requests` are in the
 * order of their arrival. Returns the position of the turn's end.
 */
export function placeInTurn(
  turn: number,
  steps: Step[],
  requests: RequestTrace[],
  ends: ScriptEnd[],
  outline?: Outline,
): Position {
  const saved = steps.filter(({ outside }) => !outside);
  for (const [step, each] of saved.entries()) each.position = { turn, branch: each.branch, step };
  // Without a session, the requests are all that happened.
  const end = { turn, branch: '', step: saved.length || requests.length };
  if (saved.length > 0) placeRequests(requests, saved, end, ends, outline);
  else for (const [step, request] of requests.entries()) request.position = { ...end, step, reply: request.reply };
  const toServices = steps.filter(({ outside }) => outside === 'service');
  for (const step of toServices) step.position = placeServiceRequest(step, saved, requests, end);
  placeSent(steps, saved, end);
  return { ...end, reply: requests.at(-1)?.reply };
}

function placeRequests(
  requests: RequestTrace[],
  saved: Step[],
  end: Position,
  ends: ScriptEnd[],
  outline?: Outline,
): void {
  const answers = answerSteps(requests, saved, outline);
  for (const [index, request] of requests.entries()) {
    const step = answers[index];
    request.isAnswerSaved = step !== undefined;
    request.agent ??= step?.author;
    const ownBranch = saved.findLast(({ author }) => author === request.agent)?.branch ?? '';
    const next = answers.slice(index).find(Boolean)?.position ?? end;
    const position = step?.position ??
      pastScript(request, requests, saved, ends) ??
      (isOutsideTools(outline, request.agent)
        ? undefined
        : insideCall(request, answers.slice(0, index), saved, outline)) ??
      failureAfter(request, saved) ??
      refusedPastScript(request, saved, outline) ??
      replacedAnswer(request, requests, saved, outline) ?? { ...next, branch: ownBranch };
    request.position = { ...position, reply: request.reply };
  }
  const replies = new Map(requests.map((request, index) => [answers[index], request.reply]));
  const lastReplies = new Map<string, number | undefined>();
  for (const step of saved) {
    if (replies.has(step)) lastReplies.set(step.branch, replies.get(step));
    const reply = lastReplies.get(step.branch);
    if (reply !== undefined) step.position.reply = reply;
  }
}

/** For each request, the first step that holds its answer. */
function answerSteps(requests: RequestTrace[], saved: Step[], outline?: Outline): (Step | undefined)[] {
  // Text that was joined holds as many answers as it has pieces.
  const room = new Map(saved.map((step) => [step, step.author === 'user' ? 0 : (step.pieces?.length ?? 1)]));
  const reached = new Map<string, number>();
  return requests.map(({ chunks, agent: name, status, instruction, reply }) => {
    const answer = chunks.flat().filter(({ value }) => value !== '');
    const isOpen = (step: Step) =>
      room.get(step) &&
      step.position.step >= (reached.get(step.branch) ?? 0) &&
      (name === undefined ? mayBeInstructed(step.author, instruction.text, outline) : name === step.author);
    const step =
      saved.find((each) => isOpen(each) && answer.some((fact) => holdsPart(each, fact))) ??
      saved.find(
        (each) =>
          isOpen(each) && (status >= 400 || (reply !== undefined && answer.length === 0)) && each.kind === 'error',
      );
    if (!step) return undefined;
    room.set(step, (room.get(step) ?? 0) - 1);
    // A text that was joined begins ahead of the thoughts of its later pieces.
    const thought =
      step.pieces &&
      saved.find(
        (each) =>
          each.kind === 'thought' &&
          each.event <= step.lastEvent &&
          isOpen(each) &&
          answer.some((fact) => holdsPart(each, fact)),
      );
    if (thought) room.set(thought, 0);
    // The calls of a reply hold no later answer, also where they are saved apart from its thoughts and text.
    const call = saved.find(
      (each) =>
        each.kind === 'call' && each.author === step.author && each.branch === step.branch && each.event >= step.event,
    );
    const isOwn = call && answer.some((fact) => holdsPart(call, fact));
    const calls = saved.filter((each) => each.kind === 'call' && each.event === (isOwn ? call : step).event);
    for (const each of calls) room.set(each, 0);
    reached.set(step.branch, (calls.at(-1) ?? step).position.step);
    return step;
  });
}

// A callback may have edited a call's arguments, and adk-js saves a structured answer as text.
function holdsPart(step: Step, { kind, name, value }: Fact): boolean {
  if (name === 'set_model_response' && step.kind === 'text') return step.value === JSON.stringify(value);
  if (step.kind !== kind || step.name !== name) return false;
  return kind === 'call' || sameJson(step.value, value) || asText(step.value).includes(asText(value) || '\0');
}

/** The error with which an agent ended, once it had been shown this request's last result. */
function failureAfter({ agent, history }: RequestTrace, saved: Step[]): Position | undefined {
  const [result, ...rest] = saved.slice(
    saved.findLastIndex(({ kind, author }) => kind === 'result' && author === agent),
  );
  const next = rest.find(({ author, event }) => author === agent && event !== result?.event);
  return next?.kind === 'error' && sameJson(result?.value, history.at(-1)?.value) ? next.position : undefined;
}

/** The answer past the script's end is not traced, so its request stands at the step that came next. */
function pastScript(
  request: RequestTrace,
  requests: RequestTrace[],
  saved: Step[],
  ends: ScriptEnd[],
): Position | undefined {
  const own = requests.filter(({ agent, reply }) => agent === request.agent && reply === undefined);
  const answer = ends.filter(({ author }) => author === request.agent)[own.indexOf(request)];
  const next = answer && saved.find(({ event }) => event >= answer.event);
  return next && { ...next.position, branch: answer.branch };
}

/** That answer fails an agent that has an output schema, and is then not saved at all. */
function refusedPastScript({ agent, reply }: RequestTrace, saved: Step[], outline?: Outline): Position | undefined {
  const last = saved.findLast((step) => step.author === agent && !isAside(step));
  return reply === undefined && last?.kind === 'error' && memberOf(outline, agent)?.hasOutputSchema
    ? last.position
    : undefined;
}

/** Where a callback has put its own words in place of the answer, an agent's texts are taken in the order of its requests. */
function replacedAnswer(
  request: RequestTrace,
  requests: RequestTrace[],
  saved: Step[],
  outline?: Outline,
): Position | undefined {
  const own = requests.filter(({ agent, reply }) => agent === request.agent && reply !== undefined);
  const texts = saved.filter(({ kind, author }) => kind === 'text' && author === request.agent);
  // While streaming, adk-js saves those words once for each chunk.
  const fits = texts.length > 0 && texts.length % own.length === 0;
  return outline && hasHook(outline, request.agent ?? '', 'afterModel') && fits
    ? texts[(own.indexOf(request) * texts.length) / own.length]?.position
    : undefined;
}

const isOutsideTools = (outline: Outline | undefined, agent: string | undefined): boolean =>
  agent !== undefined && [agent, ...ancestorsOf(outline, agent)].at(-1) === outline?.root;

/** An agent that is used as a tool saves nothing, and knows nothing of the call that it serves. */
function insideCall(
  { history, agent }: RequestTrace,
  earlier: (Step | undefined)[],
  saved: Step[],
  outline?: Outline,
): Position | undefined {
  if (saved.some(({ author }) => author === agent)) return undefined;
  const tools = toolsAround(outline, agent);
  const callsIn = (answer: Step | undefined) =>
    saved
      .filter(({ kind, author, event }) => kind === 'call' && author === answer?.author && event >= answer.event)
      .filter(({ event }, _, [first]) => event === first?.event);
  const named = earlier.flatMap(callsIn).findLast(({ name }) => tools.includes(name));
  const previous = earlier.findLast(Boolean);
  const call = named ?? saved.findLast(({ kind, event }) => kind === 'call' && event === previous?.event);
  if (!call || history.some(({ kind, name }) => kind === 'call' && name === call.name)) return undefined;
  const result = saved.find((step) => step.kind === 'result' && step.call === call.call);
  const last = saved.findLast(({ event }) => event === named?.event);
  return call.name === TRANSFER_TOOL ? undefined : (result?.position ?? (last && justAfter(last.position)));
}

/** What a client was sent stands where the step that it repeats does, or else after the last one that it did repeat. */
function placeSent(steps: Step[], saved: Step[], end: Position): void {
  const reached = new Map<string, Position>();
  const taken = new Map<string, Set<string>>();
  for (const step of steps.filter(({ outside }) => outside && outside !== 'service')) {
    const stream = `${step.branch} ${step.author}`;
    const used = taken.get(stream) ?? new Set();
    taken.set(stream, used);
    const alike = saved.filter((each) => each.author !== 'user' && repeats(step, each));
    // Only a server's stream says whose words it carries.
    const own = alike.filter(
      (each) => step.outside === 'server' && each.author === step.author && step.branch.endsWith(each.branch),
    );
    const originals = own.length > 0 ? own : alike;
    // Each piece of a joined text is sent by itself.
    const keyOf = ({ position, pieces = [] }: Step) => `${position.step} ${pieces.indexOf(asText(step.value))}`;
    const original = originals.find((each) => !used.has(keyOf(each))) ?? originals.at(-1);
    const last = reached.get(step.branch);
    const isSummary =
      step.author === 'task' || step.author === 'last-status' || step.kind === 'run-end' || step.kind === 'response';
    if (original) used.add(keyOf(original));
    if (original) step.isCopy = true;
    const next = saved.find(
      ({ position }) => position.step > (last?.step ?? 0) && isOnOrAbove(last?.branch ?? '', position.branch),
    );
    step.position = original?.position ?? (isSummary || step.kind === 'ui-event' ? end : (next?.position ?? end));
    if (original) reached.set(step.branch, original.position);
  }
}

function repeats(sent: Step, saved: Step): boolean {
  if (sent.kind === 'text' && saved.kind === 'text') {
    const [part, whole] = [asText(sent.value), asText(saved.value)];
    return whole.includes(part) || (sent.pieces ?? []).includes(whole);
  }
  return sent.kind === saved.kind && sent.name === saved.name && sameJson(sent.value, saved.value);
}
