import type { Reply } from '../core/case.ts';
import { CONFIRMATION_CALL, CREDENTIAL_CALL } from '../core/framework-calls.ts';
import type { JsonObject } from '../core/json.ts';
import { asObject, asText, isObject } from '../core/json.ts';
import { tryParseJson } from '../core/json-text.ts';
import { unique } from '../core/lists.ts';
import { SCRIPT_ENDED } from '../core/observation.ts';
import { partsOf } from '../trace/event-facts.ts';
import { nodeNames, respellNodePath } from '../trace/node-path.ts';
import { authorOf } from '../trace/turns.ts';
import { callsIn, responsesIn } from './calls.ts';
import { replyOf } from './replies.ts';

export const hasModelsMarks = ({ usageMetadata, finishReason, modelVersion }: JsonObject): boolean =>
  Boolean(usageMetadata ?? finishReason ?? modelVersion);

export const isFromPeer = (event: JsonObject): boolean =>
  Object.keys(asObject(event.customMetadata)).some((key) => key.startsWith('a2a:'));

/** The framework, callbacks and workflow nodes also write in the model's role. */
export function replyIn(event: JsonObject, previous: JsonObject | undefined, marked: boolean): Reply | undefined {
  if (/^[45]\d\d$/.test(String(event.errorCode))) return { http: Number(event.errorCode) };
  const parts = partsOf(event);
  if (asObject(event.content).role !== 'model' || parts.length === 0 || authorOf(event) === 'user' || isFromPeer(event))
    return undefined;
  if (parts[0]?.text === SCRIPT_ENDED || responsesIn(previous ?? {}).some(({ name }) => name === 'set_model_response'))
    return undefined;
  if (callsIn(event).some(({ name }) => name === CONFIRMATION_CALL || name === CREDENTIAL_CALL)) return undefined;
  if (marked ? !hasModelsMarks(event) : isFromFunctionNode(event)) return undefined;

  // adk-js saves a call to set_model_response as the text of its arguments.
  const answer = asObject(event.actions).skipSummarization ? tryParseJson(asText(parts[0]?.text)) : undefined;
  return isObject(answer) ? { call: 'set_model_response', args: answer } : replyOf(parts);
}

function isFromFunctionNode(event: JsonObject): boolean {
  const { path, messageAsOutput } = asObject(event.nodeInfo);
  const creditedToWorkflow = path !== undefined && nodeNames(respellNodePath(asText(path))).at(-1) !== authorOf(event);
  const asksForInput = partsOf(event).some(
    ({ functionCall }) => 'interruptId' in asObject(asObject(functionCall).args),
  );
  return creditedToWorkflow || asksForInput || (event.output !== undefined && !messageAsOutput);
}

export function agentToolWarnings(events: JsonObject[]): string[] {
  const authors = new Set(events.map(authorOf));
  const calls = events.flatMap(callsIn);
  return unique(
    calls
      .filter(({ name, args }) => Object.keys(asObject(args)).join() === 'request' && !authors.has(asText(name)))
      .map(({ name }) => asText(name)),
  ).map(
    (tool) =>
      `"${tool}" looks like an agent tool, whose inner model calls are never saved. Add its replies after the call.`,
  );
}
