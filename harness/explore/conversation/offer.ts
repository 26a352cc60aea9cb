import { TRANSFER_TOOL } from '../../core/framework-calls.ts';
import { asList, asObject, asText, type JsonObject } from '../../core/json.ts';
import { traceLoneRequest } from '../../trace/requests/requests.ts';
import type { Fact } from '../../trace/trace.ts';

/** What a request lets the model do. */
export interface Offer {
  /** The start of the agent's instruction, which tells its requests from those of others. */
  speaker: string;
  /** The parameters of each function, but for the one that transfers. */
  tools: Map<string, JsonObject>;
  targets: string[];
  parent?: string;
  answerSchema?: JsonObject;
  results: Fact[];
  lastText: string;
}

export function offerOf(request: JsonObject): Offer {
  const { instruction, wording, tools, config, history } = traceLoneRequest(request);
  const functions = Object.entries(tools).filter(([name, each]) => name !== TRANSFER_TOOL && asObject(each).parameters);
  const listed = asList(instruction.transferTargets).map((each) => asObject(each).name);
  const targets = [...listed, instruction.parent].filter((name) => typeof name === 'string');
  return {
    speaker: /Act as \w+\./.exec(wording)?.[0] ?? /\S.{0,199}/.exec(instruction.text || wording)?.[0] ?? '',
    tools: new Map(functions.map(([name, each]) => [name, asObject(asObject(each).parameters)])),
    targets: TRANSFER_TOOL in tools ? [...new Set(targets)] : [],
    parent: asText(instruction.parent) || undefined,
    answerSchema: config.responseSchema === undefined ? undefined : asObject(config.responseSchema),
    // An agent's own structured answer is no tool's result, though adk-python shows it as one.
    results: history.filter(({ kind, name }) => kind === 'result' && name !== 'set_model_response'),
    lastText: asText(history.at(-1)?.value),
  };
}
