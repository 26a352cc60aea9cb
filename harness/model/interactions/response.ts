import { asList, asObject, asText, isObject, type Json, type JsonObject, valueAt } from '../../core/json.ts';
import { parseJson, stringifyJson } from '../../core/json-text.ts';

export const partsIn = (responses: Json[]): JsonObject[] =>
  responses.flatMap((each) => asList(valueAt(each, ['candidates', 0, 'content', 'parts'])).map(asObject));

export const mediaTypeOf = (mimeType: Json | undefined): string =>
  /^(image|audio|video)\//.exec(asText(mimeType))?.[1] ?? 'document';

/** The Interactions API gives every call an id, by which its result refers to it. */
export function withCallIds(responses: Json[], interaction: string): Json[] {
  // A copy, because the parts may be the script's own, which other runs share.
  const copy = asList(parseJson(stringifyJson(responses)));
  for (const [index, { functionCall }] of partsIn(copy).entries())
    if (isObject(functionCall)) functionCall.id ??= `${interaction}-part-${index + 1}`;
  return copy;
}

/** The interaction that says what these generateContent responses say. */
export function interactionOf(id: string, model: string, responses: Json[]): JsonObject {
  const steps = stepsOf(partsIn(responses), id);
  const counts = asObject(responses.map((each) => asObject(each).usageMetadata).findLast(Boolean));
  const cut = responses.some((each) => valueAt(each, ['candidates', 0, 'finishReason']) === 'MAX_TOKENS');
  const finished = steps.some(({ type }) => type === 'function_call') ? 'requires_action' : 'completed';
  const usage = {
    total_input_tokens: counts.promptTokenCount,
    total_output_tokens: counts.candidatesTokenCount,
    total_tokens: counts.totalTokenCount,
  };
  return { id, model, status: cut ? 'incomplete' : finished, steps, usage };
}

/** The same interaction as a stream. */
export function interactionEvents({ steps, ...interaction }: JsonObject): JsonObject[] {
  const { id, model } = interaction;
  return [
    { event_type: 'interaction.created', interaction: { id, model, status: 'in_progress' } },
    ...asList(steps).flatMap((whole, index) => {
      const [step, deltas] = inPieces(asObject(whole));
      return [
        { event_type: 'step.start', index, step },
        ...deltas.map((delta) => ({ event_type: 'step.delta', index, delta })),
        { event_type: 'step.stop', index },
      ];
    }),
    { event_type: 'interaction.completed', interaction },
  ];
}

function inPieces(step: JsonObject): [start: JsonObject, deltas: Json[]] {
  const { type, signature } = step;
  if (type === 'model_output') return [{ type }, asList(step.content)];
  if (type === 'function_call')
    return [{ ...step, arguments: {} }, [{ type: 'arguments_delta', arguments: stringifyJson(step.arguments) }]];
  if (type !== 'thought') return [step, [step]];
  const summaries = asList(step.summary).map((content) => ({ type: 'thought_summary', content }));
  return [{ type }, [...summaries, ...(signature ? [{ type: 'thought_signature', signature }] : [])]];
}

function stepsOf(parts: JsonObject[], id: string): JsonObject[] {
  const steps: JsonObject[] = [];
  for (const step of parts.flatMap((part) => stepsOfPart(part, `${id}-code`))) {
    const last = steps.at(-1);
    if (step.type === 'model_output' && last?.type === step.type) asList(last.content).push(...asList(step.content));
    else steps.push(step);
  }
  return steps;
}

function stepsOfPart(part: JsonObject, codeId: string): JsonObject[] {
  const { text, thought, thoughtSignature: signature, functionCall, executableCode, codeExecutionResult } = part;
  if (thought) return [{ type: 'thought', signature, summary: text ? [{ type: 'text', text }] : [] }];
  if (signature)
    return [{ type: 'thought', signature }, ...stepsOfPart({ ...part, thoughtSignature: undefined }, codeId)];
  if (isObject(functionCall))
    return [
      { type: 'function_call', id: functionCall.id, name: functionCall.name, arguments: functionCall.args ?? {} },
    ];
  if (isObject(executableCode))
    return [{ type: 'code_execution_call', id: codeId, arguments: { code: executableCode.code, language: 'python' } }];
  if (isObject(codeExecutionResult)) {
    const { output = '', outcome } = codeExecutionResult;
    return [{ type: 'code_execution_result', call_id: codeId, result: output, is_error: outcome !== 'OUTCOME_OK' }];
  }
  if (text !== undefined) return [{ type: 'model_output', content: [{ type: 'text', text }] }];
  const { mimeType, data, fileUri: uri } = asObject(part.inlineData ?? part.fileData);
  if (!data && !uri) return [];
  return [{ type: 'model_output', content: [{ type: mediaTypeOf(mimeType), mime_type: mimeType, data, uri }] }];
}
