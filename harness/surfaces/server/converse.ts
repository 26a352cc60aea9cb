import type { Query } from '../../core/case.ts';
import { asList, asObject, asText, type Json, type JsonObject } from '../../core/json.ts';
import type { ObservedTurn } from '../../core/observation.ts';
import type { RunContext } from '../surface.ts';
import { type ApiClient, TurnFailed } from './api-client.ts';
import { resolveAnswers } from './pending.ts';
import type { Dialogue, Message, Protocol } from './protocol.ts';

interface Thread {
  dialogue: Dialogue;
  session?: JsonObject;
  /** Set for one of several requests that run at once. */
  branch?: string;
}

type Act = (onStreamed: (item: Json) => void) => Promise<void>;

const sending = (thread: Thread, message: Message): [Thread, Act] => [
  thread,
  (onStreamed) => thread.dialogue.send(message, onStreamed),
];

/** Takes a server through a case's queries. What it has seen so far stays readable if the server is lost. */
export class Converser {
  readonly turns: ObservedTurn[] = [];
  private readonly events: Json[] = [];
  private current?: Thread;

  constructor(
    private readonly protocol: Protocol,
    private readonly context: RunContext,
  ) {}

  /** The session as the server last showed it. If the case opened several, it has the events of all. */
  get session(): JsonObject | undefined {
    return this.current?.session && { ...this.current.session, events: this.events };
  }

  async converse(client: ApiClient, explain: (failure: string) => string): Promise<void> {
    for (const [index, query] of this.context.testCase.queries.entries()) {
      const turn: Required<Pick<ObservedTurn, 'streams' | 'eventCount'>> & ObservedTurn = {
        outcome: 'completed',
        streams: [],
        eventCount: 0,
      };
      this.turns.push(turn);
      this.context.channel.currentTurn = () => index;
      const sends = await this.plan(query, client, turn);
      const failures = await Promise.all(sends.map(([thread, act]) => this.attempt(thread, act, turn.streams)));
      for (const [thread] of sends) turn.eventCount += await this.refresh(thread, client);
      const failure = failures.find(Boolean);
      if (failure) Object.assign(turn, { outcome: 'failed', detail: explain(failure) });
    }
  }

  private async plan(query: Query, client: ApiClient, turn: ObservedTurn): Promise<[Thread, Act][]> {
    const open = async (branch?: string) => {
      this.current = { dialogue: await this.protocol.open(client, this.context), branch };
      return this.current;
    };
    if (typeof query === 'string') return [sending(this.current ?? (await open()), query)];
    if ('fresh' in query) {
      const sends: [Thread, Act][] = [];
      for (const text of query.fresh)
        sends.push(sending(await open(query.fresh.length > 1 ? `request_${sends.length + 1}` : undefined), text));
      return sends;
    }
    const thread = this.current ?? (await open());
    if ('rewind' in query) {
      const firstEvent = this.turns.slice(0, query.rewind - 1).reduce((sum, { eventCount = 0 }) => sum + eventCount, 0);
      return [
        [thread, () => client.rewind(thread.dialogue.session, asText(asObject(this.events[firstEvent]).invocationId))],
      ];
    }
    const responses = resolveAnswers(query, thread.session);
    if (Array.isArray(responses)) return [sending(thread, responses)];
    Object.assign(turn, { outcome: 'nothing-pending', detail: `no pending call fits ${JSON.stringify(responses)}` });
    await this.refresh(thread, client);
    return [];
  }

  private async attempt(
    { branch = '' }: Thread,
    act: Act,
    streams: NonNullable<ObservedTurn['streams']>,
  ): Promise<string | undefined> {
    const items: Json[] = [];
    streams.push({ branch, items });
    try {
      await act((item) => items.push(item));
      return undefined;
    } catch (error) {
      if (error instanceof TurnFailed) return error.message;
      throw error;
    }
  }

  /** Returns the number of new events. */
  private async refresh(thread: Thread, client: ApiClient): Promise<number> {
    const known = asList(thread.session?.events).length;
    thread.session = await client.session(thread.dialogue.session);
    const added = asList(thread.session.events).slice(known).map(asObject);
    for (const event of added)
      this.events.push(
        thread.branch ? { ...event, branch: [thread.branch, event.branch].filter(Boolean).join('.') } : event,
      );
    return added.length;
  }
}
