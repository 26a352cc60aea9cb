import type { Call, Reply } from '../core/case.ts';
import type { Json, JsonObject } from '../core/json.ts';
import { asObject, canonical, isObject, valueAt } from '../core/json.ts';
import type { Names } from '../core/names.ts';
import { referencesIn, unresolvedText, withReferences } from '../core/references.ts';
import type { ReplyAdapter } from '../model/script.ts';
import { traceLoneRequest } from '../trace/requests/requests.ts';
import type { Fact } from '../trace/trace.ts';

/** Fills in `$from` with one side's own results, and gives calls the names that this side declares. */
export function replyAdapterFor(script: readonly Reply[], names: Names | undefined): ReplyAdapter | undefined {
  const hasReferences = referencesIn(script as unknown as Json).length > 0;
  return hasReferences || names ? adapterOfReplies(hasReferences, names) : undefined;
}

export function adapterOfReplies(hasReferences: boolean, names?: Names): ReplyAdapter {
  // Kept from all requests, since an agent may not be shown the history.
  const results: Fact[] = [];

  return {
    spellingsOf: (text) => [text, names?.inText(text) ?? text],
    read(request) {
      if (hasReferences) results.push(...traceLoneRequest(request).history.filter(({ kind }) => kind === 'result'));
    },
    adapt(reply, request) {
      const unresolved: string[] = [];
      const valueFor = (reference: string): Json => {
        const value = resultValue(results, reference, names);
        if (value === undefined) unresolved.push(reference);
        return value === undefined ? unresolvedText(reference) : value;
      };
      const tools = names ? traceLoneRequest(request).tools : {};
      const adaptCall = ({ call, args = {} }: Call): Call => {
        const filled = { call, args: asObject(withReferences(args, valueFor)) };
        return names ? asDeclared(filled, tools, names) : filled;
      };
      return { reply: withCalls(reply, adaptCall, names), unresolved: unresolved.length > 0 ? unresolved : undefined };
    },
  };
}

function withCalls(content: Reply, adapt: (call: Call) => Call, names: Names | undefined): Reply {
  const { call, args, calls, parts, chunks, transfer } = content;
  const inPart = (part: JsonObject): JsonObject => {
    const raw = asObject(part.functionCall);
    if (typeof raw.name !== 'string' || !isObject(raw.args)) return part;
    const adapted = adapt({ call: raw.name, args: raw.args });
    return { ...part, functionCall: { ...raw, name: adapted.call, args: adapted.args } };
  };
  return {
    ...content,
    ...(call !== undefined && adapt({ call, args })),
    ...(calls && { calls: calls.map(adapt) }),
    ...(parts && { parts: parts.map(inPart) }),
    ...(chunks && { chunks: chunks.map((chunk) => withCalls(chunk, adapt, names)) }),
    ...(transfer !== undefined && names && { transfer: names.of(transfer) }),
  };
}

/** A port may have renamed an argument in one tool and kept it in another. */
function asDeclared({ call, args = {} }: Call, tools: JsonObject, names: Names): Call {
  const name = Object.hasOwn(tools, call) && !Object.hasOwn(tools, names.of(call)) ? call : names.of(call);
  const declaration = canonical(valueAt(tools, [name]));
  const declares = (key: string) => declaration.includes(`${JSON.stringify(key)}:{`);
  return {
    call: name,
    args: asObject(names.inArguments(args, (key) => (declares(names.of(key)) ? names.of(key) : key))),
  };
}

function resultValue(results: Fact[], reference: string, names: Names | undefined): Json | undefined {
  const [tool = '', ...keys] = reference.split('.');
  return results
    .filter(({ name }) => name === tool || name === names?.of(tool))
    .map(({ value }) => valueAt(value, keys) ?? inWrapped(value, keys))
    .findLast((value) => value !== undefined);
}

/** The frameworks put what is no map under `result` or `results`, and do not agree on which. */
function inWrapped(value: Json, keys: string[]): Json | undefined {
  const isWrapper = (key = '') => /^results?$/.test(key);
  const [[key, inner] = [], other] = Object.entries(asObject(value));
  return isWrapper(key) && !other ? valueAt(inner, keys.slice(Number(isWrapper(keys[0])))) : undefined;
}
