import type { Reply } from '../core/case.ts';
import { asList, asObject, asText, canonical, type JsonObject } from '../core/json.ts';
import { isCacheCall, type Observation } from '../core/observation.ts';
import type { Harness, RunResult } from '../library/api.ts';
import { exampleOf } from './example-value.ts';

export interface FirstCase {
  state?: JsonObject;
  queries: string[];
  model: Reply[];
}

const GREETING: Reply = { text: 'Hello.' };
export const PLAIN_CASE: FirstCase = { queries: ['Hello'], model: [GREETING] };

const MAX_TRIALS = 10;
const MAX_REPLIES = 50;
const MISSING_KEY = /Context variable not found: `([^`]+)`/;

/**
 * An agent may ask the model several times, need JSON from it, or read its prompt from the state. Each trial shows what
 * the case still lacks, until one shows nothing new.
 */
export async function fitFirstCase(harness: Harness): Promise<{ testCase: FirstCase; result: RunResult }> {
  let testCase = PLAIN_CASE;
  for (let trial = 1; ; trial++) {
    const given = { id: 'hello', ...testCase };
    const observations = await harness.observe(given);
    const next = fittedTo(testCase, observations.reference);
    const loads = observations.reference.loadError === undefined;
    if (!loads || trial === MAX_TRIALS || canonical(next) === canonical(testCase))
      return { testCase, result: await harness.judge(given, [observations]) };
    testCase = next;
  }
}

function fittedTo(testCase: FirstCase, { modelCalls, turns, outline }: Observation): FirstCase {
  const missing = MISSING_KEY.exec(turns[0]?.detail ?? '')?.[1];
  if (missing) return { ...testCase, state: { ...testCase.state, [missing]: 'example' } };

  const requests = modelCalls
    .filter((call) => !isCacheCall(call))
    .slice(0, MAX_REPLIES)
    .map(({ request }) => request);
  const replies = requests.map(replyTo);
  const isConcurrent = Object.values(outline?.members ?? {}).some(({ kind }) => /parallel|workflow/.test(kind));
  if (!isConcurrent || replies.every((reply) => reply === GREETING)) return { ...testCase, model: replies };
  // Concurrent agents ask in any order, so each reply says whose it is, and the list keeps one order in every trial.
  const addressed = requests.map((request) => ({ ...replyTo(request), when: openingOf(request) }));
  return { ...testCase, model: addressed.sort((a, b) => (b.when ?? '').localeCompare(a.when ?? '')) };
}

/** The reply that ends an agent's turn. It calls none of the user's tools, which would really run. */
function replyTo(request: JsonObject): Reply {
  const declarations = asList(request.tools)
    .flatMap((tool) => asList(asObject(tool).functionDeclarations))
    .map(asObject);
  const declared = (wanted: string) => declarations.find(({ name }) => name === wanted);
  const answer = declared('set_model_response');
  if (answer) {
    const schema = answer.parameters ?? answer.parametersJsonSchema ?? answer.parameters_json_schema;
    return { call: 'set_model_response', args: asObject(exampleOf(asObject(schema))) };
  }
  const { responseSchema, responseJsonSchema } = asObject(request.generationConfig);
  const schema = responseSchema ?? responseJsonSchema;
  if (schema) return { text: JSON.stringify(exampleOf(asObject(schema))) };
  const exit = declared('exit_loop');
  // The frameworks' own ends the turn, and a loop may have no other end.
  return exit && /^Exits the loop/.test(asText(exit.description)) ? { call: 'exit_loop' } : GREETING;
}

function openingOf({ systemInstruction }: JsonObject): string | undefined {
  const [first] = asList(asObject(systemInstruction).parts);
  const text = asText(asObject(first).text);
  return /Your internal name is "[^"]+"/.exec(text)?.[0] ?? /\S.{0,79}/.exec(text)?.[0];
}
