import { CONFIRMATION_CALL, FRAMEWORK_CALLS, TRANSFER_TOOL } from '../core/framework-calls.ts';
import type { Json, JsonObject } from '../core/json.ts';
import { asList, asObject, asText, isObject, mapStrings, mapTexts, mapValues } from '../core/json.ts';
import type { Names } from '../core/names.ts';
import type { Member, Outline, Tool } from '../core/outline.ts';
import { errorInResult } from './framework.ts';
import { resettled } from './rewrite.ts';
import { STATE_SNAPSHOT } from './streams/ag-ui.ts';
import type { Fact, RequestTrace, Step, StepKind, Trace } from './trace.ts';

/** The candidate's trace, with its tools, arguments, agents and state keys under the reference's names. */
export function renamedTrace(trace: Trace, names: Names): Trace {
  const inLabels = (text: string) => text.replaceAll(/‹[^›]*#\d+›/g, names.inText);
  const inFact = <Own extends Fact>(fact: Own): Own => ({
    ...fact,
    name: NAMED.includes(fact.kind) ? names.of(fact.name) : fact.name,
    value: mapStrings(renamedValue(fact, names), inLabels),
  });
  const inStep = (step: Step): Step => ({
    ...inFact(step),
    author: names.of(step.author),
    branch: names.inText(step.branch),
    node: names.inText(step.node),
    call: step.call && inLabels(step.call),
    position: { ...step.position, branch: names.inText(step.position.branch) },
  });
  const inRequest = (request: RequestTrace): RequestTrace => ({
    ...request,
    agent: request.agent && names.of(request.agent),
    instruction: { ...request.instruction, name: request.instruction.name && names.of(request.instruction.name) },
    tools: names.ofKeys(mapValues(request.tools, (declaration) => inDeclaration(declaration, names))),
    history: request.history.map((item) => ({ ...inFact(item), speaker: item.speaker && names.of(item.speaker) })),
    chunks: request.chunks.map((chunk) => chunk.map(inFact)),
    faults: request.faults?.map(names.inText),
    position: { ...request.position, branch: names.inText(request.position.branch) },
  });
  return {
    ...trace,
    outline: trace.outline && renamedOutline(trace.outline, names),
    initialState: trace.initialState && names.ofKeys(trace.initialState),
    state: trace.state && asObject(mapStrings(names.ofKeys(trace.state), inLabels)),
    turns: trace.turns.map((turn, index) => ({ ...turn, steps: resettled(turn.steps.map(inStep), index) })),
    requests: trace.requests.map(inRequest),
  };
}

const NAMED: StepKind[] = ['call', 'result', 'confirmation', 'state'];

function renamedValue({ kind, name, value }: Fact, names: Names): Json {
  const inCall = (call: JsonObject, key: string) => ({
    ...call,
    [key]: names.of(asText(call[key])),
    args: names.inArguments(call.args ?? {}),
  });
  if (kind === 'transfer' || (kind === 'call' && name === TRANSFER_TOOL)) return mapStrings(value, names.of);
  if (kind === 'call' && name === CONFIRMATION_CALL)
    return { ...asObject(value), originalFunctionCall: inCall(asObject(asObject(value).originalFunctionCall), 'name') };
  if (kind === 'call' && !FRAMEWORK_CALLS.has(name)) return names.inArguments(value);
  if (kind === 'ui-event' && name === STATE_SNAPSHOT) return names.ofKeys(asObject(value));
  if (kind !== 'run-end') return value;
  return {
    interrupts: asList(asObject(value).interrupts)
      .map(asObject)
      .map((each) => (each.tool ? inCall(each, 'tool') : each)),
  };
}

function inDeclaration(value: Json, names: Names): Json {
  if (Array.isArray(value)) return value.map((item) => inDeclaration(item, names));
  if (!isObject(value)) return value;
  const inner = mapValues(value, (item) => inDeclaration(item, names));
  return {
    ...inner,
    ...(isObject(inner.properties) && { properties: names.ofKeys(inner.properties) }),
    ...(Array.isArray(inner.required) && { required: inner.required.map(asText).map(names.of).sort() }),
  };
}

export function renamedOutline(outline: Outline, names: Names): Outline {
  const inTool = (name: string, tool: Tool): [string, Tool] => [
    names.of(name),
    {
      ...tool,
      literals: tool.literals.map(names.of),
      declaration: tool.declaration && asObject(inDeclaration(tool.declaration, names)),
    },
  ];
  const inMember = (name: string, member: Member): [string, Member] => [
    names.of(name),
    {
      ...member,
      instruction: member.instruction.replaceAll(/\{[^{}]*\}/g, names.inText),
      children: member.children.map(names.of),
      launches: member.launches?.map(names.of),
      tools: Object.fromEntries(Object.entries(member.tools).map(([each, tool]) => inTool(each, tool))),
      outputKey: member.outputKey && names.of(member.outputKey),
      literals: member.literals.map(names.of),
    },
  ];
  return { ...withMembers(outline, inMember), root: names.of(outline.root) };
}

function withMembers(outline: Outline, change: (name: string, member: Member) => [string, Member]): Outline {
  const changed = (members: Outline['members']) =>
    Object.fromEntries(Object.entries(members).map(([name, member]) => change(name, member)));
  return { ...outline, members: changed(outline.members), launched: outline.launched && changed(outline.launched) };
}

/**
 * Prompts, descriptions and errors mention names, and data may hold one. This is done to both sides, since a new name
 * may also be an ordinary word that both use.
 */
export function withMentionsRenamed(trace: Trace, names: Names): Trace {
  const inProse = <Value extends Json>(value: Value) => mapTexts(value, names.inText) as Value;
  const inFact = <Own extends Fact>(fact: Own): Own => {
    if (fact.kind === 'service-request') return fact;
    const isProse =
      ['error', 'confirmation'].includes(fact.kind) || fact.name === CONFIRMATION_CALL || errorInResult(fact);
    return { ...fact, value: mapTexts(fact.value, isProse ? names.inText : names.of) };
  };
  return {
    ...trace,
    state: trace.state && asObject(mapTexts(trace.state, names.of)),
    turns: trace.turns.map((turn) => ({
      ...turn,
      detail: turn.detail && inProse(turn.detail),
      steps: turn.steps.map(inFact),
    })),
    requests: trace.requests.map((request) => ({
      ...request,
      instruction: inProse(request.instruction),
      wording: inProse(request.wording),
      tools: inProse(request.tools),
      history: request.history.map(inFact),
    })),
  };
}

/** The same for what an agent declares. */
export function outlineWithMentionsRenamed(outline: Outline, names: Names): Outline {
  const inProse = <Value extends Json | undefined>(value: Value) => (value && mapTexts(value, names.inText)) as Value;
  const inMember = (member: Member): Member => ({
    ...member,
    description: inProse(member.description),
    instruction: inProse(member.instruction),
    staticInstruction: inProse(member.staticInstruction),
    tools: Object.fromEntries(
      Object.entries(member.tools).map(([name, tool]) => [
        name,
        { ...tool, description: inProse(tool.description), declaration: inProse(tool.declaration) },
      ]),
    ),
  });
  return withMembers(outline, (name, member) => [name, inMember(member)]);
}
