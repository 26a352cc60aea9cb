import type { Reply, ReplyContent } from '../core/case.ts';
import { TRANSFER_TOOL } from '../core/framework-calls.ts';
import { asObject, asText, type JsonObject } from '../core/json.ts';

/** Writes a model's parts in the plainest form that reproduces them. */
export function replyOf(rawParts: JsonObject[]): ReplyContent {
  // The framework gives each call its id.
  const parts = rawParts.map((part) => {
    const { id: _, ...call } = asObject(part.functionCall);
    return part.functionCall ? { ...part, functionCall: call } : part;
  });
  const last = parts.at(-1);
  const { name, args } = asObject(last?.functionCall);
  const target = name === TRANSFER_TOOL ? transferTarget(asObject(args)) : undefined;
  // Its argument has another name on each runtime, so only `transfer` works on both.
  if (target) {
    return { ...plainly(parts.slice(0, -1)), transfer: target, signature: asText(last?.thoughtSignature) || undefined };
  }
  return parts.length === 0 ? { parts } : plainly(parts);
}

export const transferTarget = (args: JsonObject): string =>
  asText(args.agent_name ?? args.agentName ?? Object.values(args)[0]);

function plainly(parts: JsonObject[]): ReplyContent {
  const only = (key: string) => (part: JsonObject) => Object.keys(part).join() === key;
  const [first] = parts;
  const text = first && only('text')(first) ? asText(first.text) : undefined;
  const rest = parts.slice(text === undefined ? 0 : 1);
  if (!rest.every(only('functionCall'))) return { parts };
  const calls = rest.map(({ functionCall }) => ({
    call: asText(asObject(functionCall).name),
    args: asObject(asObject(functionCall).args),
  }));
  return { text, ...(calls.length > 1 ? { calls } : calls[0]) };
}

export interface Imported {
  /** The fields of a case, but for its agent. */
  fields: { model: Reply[]; [field: string]: unknown };
  warnings: string[];
}
