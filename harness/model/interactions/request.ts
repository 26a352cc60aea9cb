import { asList, asObject, asText, isObject, type Json, type JsonObject, omit } from '../../core/json.ts';
import { mediaTypeOf } from './response.ts';

const TRANSLATED = [
  'model',
  'agent',
  'input',
  'stream',
  'previous_interaction_id',
  'system_instruction',
  'tools',
  'generation_config',
];
const MODEL_STEPS = ['model_output', 'function_call', 'thought', 'code_execution_call'];

/** An Interactions request as the generateContent request that shows the model the same. Other fields stay as sent. */
export function asGenerateContent(sent: JsonObject, history: Json[]): JsonObject {
  const instruction = asText(sent.system_instruction);
  const tools = toolsOf(asList(sent.tools).map(asObject));
  return {
    ...Object.fromEntries(Object.entries(omit(sent, TRANSLATED)).filter(([, value]) => value !== null)),
    contents: [...history, ...contentsOf(sent.input)],
    ...(instruction && { systemInstruction: { parts: [{ text: instruction }] } }),
    ...(tools.length > 0 && { tools }),
    ...(isObject(sent.generation_config) && { generationConfig: configOf(sent.generation_config) }),
  };
}

function configOf({ thinking_level: thinkingLevel, ...rest }: JsonObject): JsonObject {
  return { ...rest, ...(thinkingLevel && { thinkingConfig: { thinkingLevel } }) };
}

function toolsOf(tools: JsonObject[]): Json[] {
  const functionDeclarations = tools
    .filter(({ type }) => type === 'function')
    .map((tool) => ({ ...omit(tool, ['type', 'parameters']), parametersJsonSchema: tool.parameters }));
  return [
    ...(functionDeclarations.length > 0 ? [{ functionDeclarations }] : []),
    ...tools.filter(({ type }) => type !== 'function').map(({ type, ...rest }) => ({ [asText(type)]: rest })),
  ];
}

/** One runtime sends a step for each part and the other a step for each message, so neighbours of one role are joined. */
function contentsOf(input: Json | undefined): Json[] {
  const steps = typeof input === 'string' ? [{ type: 'text', text: input }] : [input ?? []].flat().map(asObject);
  const contents: { role: string; parts: Json[] }[] = [];
  for (const step of steps) {
    const role = MODEL_STEPS.includes(asText(step.type)) ? 'model' : 'user';
    if (contents.at(-1)?.role !== role) contents.push({ role, parts: [] });
    contents.at(-1)?.parts.push(...partsOf(step));
  }
  return contents;
}

/** A step that is not well formed stays as it was sent, so that it differs from one that is. */
function partsOf(step: JsonObject): JsonObject[] {
  const { type, id, name, result, data, uri, mime_type: mimeType } = step;
  const { code, language } = asObject(step.arguments);
  const signed = step.signature ? { thoughtSignature: step.signature } : {};
  switch (type) {
    case 'user_input':
    case 'model_output':
      return asList(step.content).map(asObject).flatMap(partsOf);
    case 'text':
      return [{ text: step.text }];
    case 'thought':
      return [{ thought: true, ...signed }];
    case 'function_call':
      return [{ functionCall: { id, name, args: step.arguments }, ...signed }];
    case 'function_result':
      return [{ functionResponse: { id: step.call_id, name, response: isObject(result) ? result : { result } } }];
    case 'code_execution_call':
      if (id === undefined) return [step];
      return [{ executableCode: { code, language: asText(language).toUpperCase() } }];
    case 'code_execution_result':
      if (step.call_id === undefined) return [step];
      return [{ codeExecutionResult: { output: result, outcome: step.is_error ? 'OUTCOME_FAILED' : 'OUTCOME_OK' } }];
    default:
      if (type !== mediaTypeOf(mimeType)) return [step];
      if (data) return [{ inlineData: { mimeType, data } }];
      return [uri ? { fileData: { mimeType, fileUri: uri } } : step];
  }
}
