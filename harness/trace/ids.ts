import { asObject, asText, type Json, type JsonObject, mapStrings } from '../core/json.ts';
import { byText, counter } from '../core/lists.ts';
import { partsOf } from './event-facts.ts';
import type { PartFact } from './parts.ts';

const UUID = /(?:adk-|e-)?[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}/g;
const WORD = /[\w-]{4,}/g;

export interface PlacedCall {
  turn: number;
  branch: string;
  fact: PartFact;
}

/** Gives a session's random ids stable labels, such as `‹close_account#1›`, wherever they recur. */
export class Ids {
  private readonly labels = new Map<string, string>();
  private readonly tools = new Map<string, string>();
  private readonly words: Set<string>;
  private readonly ranks = new Map<string, number>();

  constructor(session: JsonObject, events: JsonObject[], calls: PlacedCall[]) {
    this.labels.set(asText(session.id), '‹session›');
    const invocations = new Set(events.map((event) => asText(event.invocationId)));
    for (const [index, id] of [...invocations].entries()) this.labels.set(id, `‹invocation ${index + 1}›`);
    for (const event of events) this.labels.set(asText(event.id), '‹event›');

    // Numbered branch by branch, so that the labels do not depend on which concurrent call came first.
    const occurrence = counter();
    const ordered = calls.toSorted(
      (a, b) => a.turn - b.turn || byText(a.branch.replace(UUID, ''), b.branch.replace(UUID, '')),
    );
    for (const { callId, name } of ordered.map(({ fact }) => fact)) {
      if (!callId || this.tools.has(callId)) continue;
      this.labels.set(callId, `‹${name}#${occurrence(name) + 1}›`);
      this.ranks.set(callId, this.tools.size);
      this.tools.set(callId, name);
    }
    this.labels.delete('');
    this.words = idsThatAreWords(events, [...this.tools.keys()]);
  }

  /** For a field that is known to hold a call id. */
  ofCall(id: string): string {
    return (this.tools.has(id) && this.labels.get(id)) || '‹unknown call›';
  }

  toolOf = (id: string): string => this.tools.get(id) ?? '';

  rankOf = (id: string | undefined): number => this.ranks.get(id ?? '') ?? -1;

  /** In free text only ids that look generated are replaced: an id such as `review` or `1` is also an ordinary word. */
  inText = (text: string): string => {
    if (!/\d/.test(text)) return text;
    const label = (word: string) =>
      (/\d/.test(word) && /[a-z]/i.test(word) && !this.words.has(word) && this.labels.get(word)) || word;
    return text.replace(UUID, label).replace(WORD, label);
  };

  /** A run that fails may save no session, and then nothing says what the ids in its last words stand for. */
  inFailure = (text: string): string =>
    this.inText(text)
      .replace(UUID, '‹id›')
      .replaceAll(/(?:adk-|e-)?‹UUID#\d+›/g, '‹id›');

  inValue = (value: Json): Json => mapStrings(value, this.inText);
}

/** An id such as `call_1` that someone used before its call was made does not refer to that call. */
function idsThatAreWords(events: JsonObject[], ids: string[]): Set<string> {
  const short = new Set(ids.filter((id) => id.replace(UUID, '') !== ''));
  const words = new Set<string>();
  for (const event of short.size > 0 ? events : []) {
    for (const { functionCall } of partsOf(event)) short.delete(asText(asObject(functionCall).id));
    for (const word of JSON.stringify(event.content ?? '').match(WORD) ?? []) if (short.has(word)) words.add(word);
  }
  return words;
}
