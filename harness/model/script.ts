import { setTimeout as sleep } from 'node:timers/promises';
import type { Reply, ReplyContent } from '../core/case.ts';
import { TRANSFER_TOOL } from '../core/framework-calls.ts';
import { asList, asObject, asText, type Json, type JsonObject } from '../core/json.ts';
import { SCRIPT_ENDED, SCRIPTED_USAGE } from '../core/observation.ts';
import { geminiError, type Model, type ModelRequest } from './model.ts';

/** Fits replies to the side that gets them. */
export interface ReplyAdapter {
  /** The ways in which this side may write a condition's text. */
  spellingsOf(text: string): string[];
  /** Is shown every request. */
  read(request: JsonObject): void;
  adapt(reply: Reply, request: JsonObject): { reply: Reply; unresolved?: string[] };
}

/** Plays a case's replies: each request gets the first unused one that fits it. */
export function scriptedModel(script: readonly Reply[], adapter?: ReplyAdapter): Model {
  const used = new Set<number>();
  return async (request) => {
    adapter?.read(request.body);
    const index = script.findIndex((reply, position) => !used.has(position) && fits(reply, request, adapter));
    const reply = script[index];
    if (!reply) return { status: 200, responses: [completion({ text: SCRIPT_ENDED }, request.body)] };
    used.add(index);
    if (reply.delay) await sleep(reply.delay * 1000, undefined, { signal: request.signal }).catch(() => {});
    const { reply: adapted, unresolved } = adapter?.adapt(reply, request.body) ?? { reply };
    return {
      status: reply.http ?? 200,
      responses: responsesOf(adapted, request),
      reply: index,
      ...(reply.interaction && { interaction: reply.interaction }),
      ...(unresolved && { unresolved }),
    };
  };
}

function fits({ turn, when, asked }: Reply, { body, turn: current }: ModelRequest, adapter?: ReplyAdapter): boolean {
  const holds = (content: Json | undefined, text: string) =>
    (adapter?.spellingsOf(text) ?? [text]).some((each) => textOf(content).includes(each));
  if (turn !== undefined && turn !== current + 1) return false;
  if (when !== undefined && !holds(body.systemInstruction ?? body.system_instruction, when)) return false;
  return asked === undefined || holds(asList(body.contents).at(-1), asked);
}

function textOf(content: Json | undefined): string {
  return asList(asObject(content).parts)
    .map((part) => asText(asObject(part).text) || JSON.stringify(part))
    .join('\n');
}

function responsesOf(reply: Reply, { body, streaming }: ModelRequest): Json[] {
  if (reply.http === 200) return [besideCandidates(reply)];
  if (reply.http !== undefined) return [geminiError(reply.http, `Scripted HTTP ${reply.http}.`)];
  if (!reply.chunks) return [completion(reply, body)];
  const { usage, promptFeedback } = reply;
  if (streaming)
    return streamed(
      reply.chunks.map((chunk, index) => ({ usage, ...(index === 0 && { promptFeedback }), ...chunk })),
      body,
    );
  const whole = {
    usage: reply.chunks.findLast((chunk) => chunk.usage !== undefined)?.usage ?? usage,
    promptFeedback: reply.chunks.find((chunk) => chunk.promptFeedback)?.promptFeedback ?? promptFeedback,
  };
  return [completion({ ...reply, ...whole, parts: joined(reply.chunks, body) }, body)];
}

function completion(reply: ReplyContent, request: JsonObject): Json {
  const content = { role: 'model', parts: partsOf(reply, request) };
  // Gemini sends no candidates for a prompt that it blocks.
  if (reply.promptFeedback && content.parts.length === 0 && !reply.candidate) return besideCandidates(reply);
  return { candidates: [{ content, finishReason: 'STOP', ...reply.candidate }], ...besideCandidates(reply) };
}

function besideCandidates({ usage, promptFeedback }: ReplyContent): JsonObject {
  return { ...(promptFeedback && { promptFeedback }), ...(usage !== false && { usageMetadata: countsOf(usage) }) };
}

function countsOf(usage: JsonObject = {}): JsonObject {
  const counts: JsonObject = { ...SCRIPTED_USAGE, ...usage };
  // Cached tokens are a part of the prompt's.
  const summed = ['promptTokenCount', 'candidatesTokenCount', 'thoughtsTokenCount', 'toolUsePromptTokenCount'];
  const total = summed.reduce((sum, key) => sum + Number(counts[key] ?? 0), 0);
  return { ...counts, totalTokenCount: usage.totalTokenCount ?? total };
}

const hasContent = ({ usage: _usage, promptFeedback: _feedback, ...content }: ReplyContent): boolean =>
  Object.keys(content).length > 0;

/** Only the last chunk with content says why the reply ended, as with the real service. */
function streamed(chunks: ReplyContent[], request: JsonObject): Json[] {
  const last = chunks.findLast(hasContent);
  return chunks.map((chunk) => {
    if (!hasContent(chunk)) return besideCandidates(chunk);
    return completion(
      chunk === last ? chunk : { ...chunk, candidate: { finishReason: undefined, ...chunk.candidate } },
      request,
    );
  });
}

function joined(chunks: ReplyContent[], request: JsonObject): JsonObject[] {
  const parts: JsonObject[] = [];
  const isPlainText = (part: JsonObject | undefined) => Object.keys(part ?? {}).join() === 'text';
  for (const part of chunks.flatMap((chunk) => partsOf(chunk, request))) {
    parts.push(isPlainText(part) && isPlainText(parts.at(-1)) ? { text: `${parts.pop()?.text}${part.text}` } : part);
  }
  return parts;
}

function partsOf(
  { text, call, args, calls = [], transfer, parts = [], signature, signed }: ReplyContent,
  request: JsonObject,
): JsonObject[] {
  const allCalls = [
    ...(call === undefined ? [] : [{ call, args }]),
    ...calls,
    ...(transfer === undefined ? [] : [{ call: TRANSFER_TOOL, args: { [transferArgument(request)]: transfer } }]),
  ];
  const all: JsonObject[] = [
    ...parts,
    ...(text === undefined ? [] : [{ text }]),
    ...allCalls.map((each) => ({ functionCall: { name: each.call, args: each.args ?? {} } })),
  ];
  const place = (signed ?? all.length) - 1;
  return all.map((part, index) => (signature && index === place ? { ...part, thoughtSignature: signature } : part));
}

/** A real model would use whichever argument name this runtime declared. */
function transferArgument(request: JsonObject): string {
  const declaration = asList(request.tools)
    .flatMap((tool) => asList(asObject(tool).functionDeclarations ?? asObject(tool).function_declarations))
    .map(asObject)
    .find(({ name }) => name === TRANSFER_TOOL);
  const schema = declaration?.parameters ?? declaration?.parametersJsonSchema ?? declaration?.parameters_json_schema;
  return Object.keys(asObject(asObject(schema).properties))[0] ?? 'agent_name';
}
