import { asList, asObject, asText, type Json, type JsonObject, omit, valueAt } from '../../core/json.ts';
import type { ModelCall } from '../../core/observation.ts';
import { isCacheCall } from '../../core/observation.ts';
import { Ids } from '../ids.ts';
import { factsOfPart } from '../parts.ts';
import { camelCase, respell } from '../spelling.ts';
import { UNPLACED } from '../steps.ts';
import type { RequestTrace } from '../trace.ts';
import type { BranchOf } from './concurrent-quotes.ts';
import { faultsOf, withoutResentCalls } from './faults.ts';
import { withoutFences } from './fences.ts';
import { traceHistory } from './history.ts';
import { parseInstruction } from './instruction.ts';
import { respellSchema } from './schema.ts';
import { readSummaryPrompt } from './summary-prompt.ts';

/** In the order of the script, because concurrent branches reach the model in any order. */
export function inScriptOrder(requests: RequestTrace[]): RequestTrace[] {
  const position = ({ reply }: RequestTrace) => reply ?? Number.MAX_SAFE_INTEGER;
  return requests.toSorted((a, b) => a.turn - b.turn || position(a) - position(b));
}

export function traceRequest(call: ModelCall, ids: Ids, branchOf: BranchOf): RequestTrace {
  const { turn, reply, model, request, status, streaming = false, responses } = call;
  const chunks = responses.map((each) => asList(valueAt(each, ['candidates', 0, 'content', 'parts'])).map(asObject));
  const { contents, systemInstruction, generationConfig, ...rest } = respell(omit(request, ['tools']));
  const texts = asList(asObject(systemInstruction).parts).map((part) => asText(asObject(part).text));
  const wording = ids.inText(texts.join('\n\n'));
  const { responseSchema, responseJsonSchema, ...config } = asObject(generationConfig);
  const schema = responseSchema ?? responseJsonSchema;
  const declarations = asList(request.tools).flatMap((tool) => declarationsOf(asObject(tool)));
  const faults = isCacheCall(call)
    ? []
    : faultsOf(
        request.interactionsApi ? withoutResentCalls(asList(contents).map(asObject)) : asList(contents).map(asObject),
        declarations.map(([name]) => name),
      );
  const history = traceHistory(asList(contents).map(asObject), ids, branchOf);
  const summary = wording === '' && history.length === 1 ? readSummaryPrompt(asText(history[0]?.value)) : undefined;
  const promptTokens = responses.map((each) => valueAt(each, ['usageMetadata', 'promptTokenCount'])).findLast(Boolean);
  return {
    turn,
    reply,
    model,
    instruction: parseInstruction(wording),
    wording: summary?.wording ?? wording,
    tools: Object.fromEntries(declarations),
    config: { ...rest, ...config, ...(schema !== undefined && { responseSchema: respellSchema(schema) }) },
    history: summary?.quoted ?? history,
    ...(typeof promptTokens === 'number' && { promptTokens }),
    status,
    ...(faults.length > 0 && { faults }),
    streaming,
    chunks: chunks.map((parts) => parts.flatMap(factsOfPart).map(({ kind, name, value }) => ({ kind, name, value }))),
    hasPartialArguments: chunks.flat().some(({ functionCall }) => asObject(functionCall).willContinue) || undefined,
    position: UNPLACED,
  };
}

/** A request that is read while its run goes on, without the session that labels its ids. */
export const traceLoneRequest = (request: JsonObject): RequestTrace =>
  traceRequest({ turn: 0, model: '', request, status: 0, responses: [] }, new Ids({}, [], []), () => '');

/** Functions go by their name, and model-side tools such as `googleSearch` by their key. */
function declarationsOf(tool: JsonObject): [string, Json][] {
  return Object.entries(tool).flatMap(([key, value]): [string, Json][] => {
    if (value === null) return [];
    if (camelCase(key) !== 'functionDeclarations') return [[camelCase(key), respell(asObject(value))]];
    return asList(value).map((declaration) => declarationOf(asObject(declaration)));
  });
}

export function declarationOf(raw: JsonObject): [string, Json] {
  const fields = Object.fromEntries(Object.entries(raw).map(([key, value]) => [camelCase(key), value]));
  const { name, description, parameters, parametersJsonSchema, response, responseJsonSchema, ...rest } = fields;
  const schema = asObject(respellSchema(parameters ?? parametersJsonSchema ?? {}));
  const result = response ?? responseJsonSchema;
  return [
    asText(name),
    {
      ...respell({ ...rest, description: withoutFences(asText(description)).trim() }),
      // A function without arguments may declare no schema, or an empty one.
      parameters: schema.properties ? schema : { type: 'object', ...schema },
      ...(result != null && { response: respellSchema(result) }),
    },
  ];
}
