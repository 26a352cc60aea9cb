import { FRAMEWORK_CALLS } from '../core/framework-calls.ts';
import { asObject, asText, type Json, type JsonObject, omit } from '../core/json.ts';
import { respellSchema } from './requests/schema.ts';
import { camelCase, fieldNames, respell } from './spelling.ts';
import type { Fact } from './trace.ts';

export interface PartFact extends Fact {
  callId?: string;
}

const ANNOTATIONS = ['thought', 'thoughtSignature', 'partMetadata'];

/** Reads one respelled Gemini part. Sessions and model requests hold the same kinds. */
export function factsOfPart(part: JsonObject): PartFact[] {
  const facts: PartFact[] = [];
  if (part.text !== undefined) facts.push({ kind: part.thought ? 'thought' : 'text', name: '', value: part.text });
  if (part.functionCall) {
    const call = asObject(part.functionCall);
    const name = asText(call.name);
    const args = call.args ?? {};
    facts.push({
      kind: 'call',
      name,
      callId: asText(call.id),
      value: FRAMEWORK_CALLS.has(name) ? respellOwnArguments(asObject(args)) : args,
      ...(FRAMEWORK_CALLS.has(name) && { details: spellingsIn(asObject(args)) }),
    });
  }
  if (part.functionResponse) {
    const result = asObject(part.functionResponse);
    facts.push({
      kind: 'result',
      name: asText(result.name),
      callId: asText(result.id),
      value: withoutInnerIds(result.response ?? {}),
    });
    if (result.parts) facts.push({ kind: 'media', name: 'resultParts', value: result.parts });
  }
  for (const [name, value = null] of Object.entries(
    omit(part, ['text', 'functionCall', 'functionResponse', ...ANNOTATIONS]),
  )) {
    facts.push({ kind: 'media', name, value });
  }
  return facts;
}

function respellOwnArguments(args: JsonObject): JsonObject {
  const fields = respell(args);
  return fields.responseSchema === undefined
    ? fields
    : { ...fields, responseSchema: respellSchema(fields.responseSchema) };
}

/** A client reads these arguments by name, so how each is spelt is compared too. */
const spellingsIn = (args: JsonObject): JsonObject =>
  Object.fromEntries(fieldNames(args).map((name) => [`name-of-${camelCase(name)}`, name]));

const STOPPED_WAITING = /^(Error: agent '[^']*' stopped waiting on .*?\(pending call ids: )\[[^\]]*\]/;

/** adk-python names the pending calls of an agent tool by random ids, which no saved event explains. */
function withoutInnerIds(response: Json): Json {
  const { result } = asObject(response);
  return typeof result === 'string' && STOPPED_WAITING.test(result)
    ? { ...asObject(response), result: result.replace(STOPPED_WAITING, '$1‹ids›') }
    : response;
}
