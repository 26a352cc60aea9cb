import { asText, type JsonObject } from '../../core/json.ts';
import { isEmpty, respell } from '../../trace/spelling.ts';
import { droppedFromUsersPart } from '../dropped.ts';
import type { Conversation, Invocation } from './conversation.ts';
import type { Section } from './section.ts';

export function readEvalCase(evalCase: Section): Conversation {
  const id = evalCase.get('evalId')?.toString();
  const invocations = evalCase.sections('conversation').map(readInvocation);
  if (invocations.length === 0 && evalCase.has('conversationScenario')) return { id, invocations, simulated: true };
  evalCase.require('conversation').keepOnly('conversation', 'sessionInput');
  return { id, invocations, state: evalCase.section('sessionInput')?.keepOnly('state').section('state')?.fields };
}

function readInvocation(invocation: Section): Invocation {
  invocation.require('userContent').keepOnly('userContent', 'finalResponse', 'intermediateData');
  const user = partsIn(invocation.section('userContent'));
  for (const part of user) part.drop(droppedFromUsersPart(part.fields));

  const steps = invocation.section('intermediateData');
  const events = steps?.sections('invocationEvents').map(readEvent) ?? [];
  if (events.length > 0) steps?.keepOnly('invocationEvents');
  else steps?.keepOnly('invocationEvents', 'toolUses', 'intermediateResponses');
  const summary = events.length > 0 ? undefined : steps;
  return {
    time: Number(invocation.get('creationTimestamp')),
    user: readParts(user),
    events,
    calls: summary?.sections('toolUses').map((call) => readCall(call.keepOnly('name', 'args'))) ?? [],
    remarks:
      summary
        ?.partsByAuthor('intermediateResponses')
        .map(({ author, parts }) => ({ author, parts: readParts(parts) })) ?? [],
    final: readParts(partsIn(invocation.section('finalResponse'))),
  };
}

function readEvent(event: Section): JsonObject {
  const content = event.keepOnly('author', 'content').section('content');
  const { usageMetadata, modelVersion } = respell(event.fields);
  return {
    author: event.text('author'),
    content: { role: asText(content?.fields.role) || 'model', parts: readParts(partsIn(content)) },
    usageMetadata,
    modelVersion,
  };
}

const partsIn = (content: Section | undefined): Section[] => content?.keepOnly('parts').sections('parts') ?? [];

const readParts = (parts: Section[]): JsonObject[] => parts.map(readPart).filter((part) => !isEmpty(part));

function readPart(part: Section): JsonObject {
  // A part is passed on whole. These are read only to refuse a wrong kind of value here, where its place is known.
  part.text('text');
  const [call, response] = [part.section('functionCall'), part.section('functionResponse')];
  if (call) readCall(call);
  response?.filledText('name');
  response?.section('response');
  return respell(part.fields);
}

function readCall(call: Section): JsonObject {
  const { id } = respell(call.fields);
  return { id, name: call.filledText('name'), args: call.section('args')?.fields };
}
