import { asList, asObject, asText, type JsonObject, valueAt } from '../../core/json.ts';
import { sortedJson, tryParseJson } from '../../core/json-text.ts';
import { SCRIPT_ENDED } from '../../core/observation.ts';
import { isFiller } from '../framework.ts';
import type { Ids } from '../ids.ts';
import { factsOfPart } from '../parts.ts';
import type { Fact, HistoryItem, StepKind } from '../trace.ts';
import { type BranchOf, inBranchOrder } from './concurrent-quotes.ts';
import { withoutFences } from './fences.ts';
import { parseInstruction } from './instruction.ts';
import { parsePythonLiteral } from './python-literal.ts';

export const PREAMBLE = /^For context:( below is a transcript of what another agent did,[^\n]*)?$/;
const INSTRUCTION_MESSAGE =
  /^The text between [^\n]* is your own system instruction[^\n]*\n<<<BEGIN_SYSTEM_INSTRUCTION>>>\n(.*)\n<<<END_SYSTEM_INSTRUCTION>>>$/s;
const QUOTES: [StepKind, RegExp][] = [
  ['text', /^\[([^\]]*)\] said:()\s(.*)$/s],
  ['thought', /^\[([^\]]*)\] thought:()\s(.*)$/s],
  ['call', /^\[([^\]]*)\] called tool `([^`]*)` with parameters:\s(.*)$/s],
  ['result', /^\[([^\]]*)\] (?:tool )?`([^`]*)` (?:tool )?returned result:\s(.*)$/s],
];

/** The conversation that a request shows the model, with other agents' quoted words read back into facts. */
export function traceHistory(contents: JsonObject[], ids: Ids, branchOf: BranchOf): HistoryItem[] {
  const items: HistoryItem[] = [];
  // A filler that only the gateway's own last words made necessary goes with them.
  const messages = contents
    .map(itemsOf)
    .map((message, index) => (endsScript(contents[index - 1]) ? message.filter((item) => !isFiller(item)) : message))
    .filter((message) => message.length > 0);
  // adk-js passes on another agent's thought without a name, ahead of what that agent did next.
  const speakerOf = (message: HistoryItem[]) =>
    (message[0]?.kind === 'thought' && message[0].role === 'user'
      ? messages.slice(messages.indexOf(message)).flat()
      : message
    ).find(({ kind, speaker }) => kind !== 'thought' || speaker)?.speaker;
  for (const message of inBranchOrder(messages, speakerOf, branchOf)) {
    const start = items.length;
    for (const item of message) {
      item.value = ids.inValue(item.value);
      const last = items.at(-1);
      const sameMessage = items.length > start;
      const follows =
        last?.kind === item.kind &&
        !(item.kind === 'text' && (last.name || item.name)) &&
        last.role === item.role &&
        last.speaker === item.speaker;
      // Text is joined as it is in the session: everyone's but the user's also across messages.
      if (follows && item.kind === 'text' && (sameMessage || item.role === 'model' || item.speaker)) {
        last.value = asText(last.value) + asText(item.value);
        if (item.signature) last.signature = item.signature;
      } else {
        items.push(follows && sameMessage && !item.speaker ? { ...item, joined: true } : item);
      }
    }
  }
  return items;
}

const endsScript = (content: JsonObject | undefined): boolean =>
  valueAt(content, ['parts', '0', 'text']) === SCRIPT_ENDED;

/** A workflow hands data to an agent as JSON text, whose spacing and key order are the framework's wording. */
export function withDataRespelt(item: HistoryItem): HistoryItem {
  const { kind, role, speaker, value } = item;
  const data = kind === 'text' && role === 'user' && speaker === undefined ? tryParseJson(asText(value)) : undefined;
  return typeof data === 'object' && data !== null ? { ...item, value: sortedJson(data) } : item;
}

/** The agent that a message quotes. */
export const speakerIn = (content: JsonObject): string | undefined => itemsOf(content)[0]?.speaker;

function itemsOf(content: JsonObject): HistoryItem[] {
  const role = asText(content.role);
  const parts = asList(content.parts).map(asObject);
  const quotes = PREAMBLE.test(asText(parts[0]?.text));
  return parts
    .slice(quotes ? 1 : 0)
    .flatMap((part) =>
      factsOfPart(part).map(({ kind, name, value, callId }): HistoryItem => {
        const fact = (kind === 'text' && (quotes ? readQuote : readInstruction)(asText(value))) || {
          kind,
          name,
          value,
        };
        return {
          ...fact,
          role,
          ...(callId && { hasId: true }),
          ...(part.thoughtSignature !== undefined && { signature: asText(part.thoughtSignature) }),
        };
      }),
    )
    .filter(({ value }) => value !== SCRIPT_ENDED);
}

/** adk-python sends the part of an instruction that changes as a message, so that the rest can be cached. */
function readInstruction(text: string): Fact | undefined {
  const inner = INSTRUCTION_MESSAGE.exec(text)?.[1];
  return inner === undefined ? undefined : { kind: 'text', name: 'instruction', value: parseInstruction(inner) };
}

function readQuote(text: string): (Fact & { speaker: string }) | undefined {
  for (const [kind, pattern] of QUOTES) {
    const [, speaker, name = '', fenced = ''] = pattern.exec(text) ?? [];
    if (speaker === undefined) continue;
    const quoted = withoutFences(fenced);
    const isData = kind === 'call' || kind === 'result';
    return {
      kind,
      name,
      speaker,
      value: isData ? (tryParseJson(quoted) ?? parsePythonLiteral(quoted) ?? quoted) : quoted,
    };
  }
  return undefined;
}
