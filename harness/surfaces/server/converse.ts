import type { Query } from '../../core/case.ts';
import type { Json, JsonObject } from '../../core/json.ts';
import { asList, asObject, asText, valueAt } from '../../core/json.ts';
import type { Conversation, ObservedTurn, Stream } from '../../core/observation.ts';
import type { RunContext } from '../surface.ts';
import { type ApiClient, TurnFailed } from './api-client.ts';
import { resolveAnswers } from './pending.ts';
import type { Dialogue, Message, Opening, Protocol } from './protocol.ts';
import { requestRoute } from './route-request.ts';
import { idsAsSent, withTiesSettled } from './ties.ts';

interface Thread {
  dialogue: Dialogue;
  /** As the server last showed it. */
  session?: JsonObject;
  /** Set for one of several requests that run at once. */
  branch?: string;
  /** For each of its events so far: the turn that added it, and the event. */
  added: { turn: number; event: JsonObject }[];
}

type Act = (onStreamed: (item: Json) => void) => Promise<void>;

const sending = (thread: Thread, message: Message): [Thread, Act] => [
  thread,
  (onStreamed) => thread.dialogue.send(message, onStreamed),
];

/** Takes servers through a case's queries. What it has seen so far stays readable if a server is lost. */
export class Converser {
  private readonly begun: ObservedTurn[] = [];
  private readonly threads: Thread[] = [];

  constructor(
    private readonly protocol: Protocol,
    private readonly context: RunContext,
  ) {}

  /** If the case opened several sessions, this is the last one, with the events of all. */
  get conversation(): Conversation {
    const events = this.begun.map((_, turn) => this.eventsOf(turn));
    const last = this.threads.at(-1)?.session;
    return {
      turns: this.begun.map((turn, index) => ({ ...turn, eventCount: events[index]?.length ?? 0 })),
      session: last && { ...last, events: events.flat() },
    };
  }

  /** Goes on from the first turn that has not begun, until `end` turns have. */
  async converse(client: ApiClient, end: number, readCause: () => string | undefined): Promise<void> {
    const { testCase, channel, improvise } = this.context;
    for (const planned of testCase.queries.slice(this.begun.length, end)) {
      const streams: Stream[] = [];
      const turn: ObservedTurn = { outcome: 'completed', streams };
      const index = this.begun.push(turn) - 1;
      channel.currentTurn = () => index;
      const query = improvise?.(planned, index, this.threads.at(-1)?.session) ?? planned;
      const failed = await failureOf(async () => {
        const sends = await this.plan(query, client, turn);
        const attempts = await Promise.all(sends.map(([thread, act]) => this.attempt(thread, act, streams)));
        for (const [thread] of sends) attempts.push(await failureOf(() => this.refresh(thread, client)));
        const failure = attempts.find(Boolean);
        if (failure) throw new TurnFailed(failure);
      });
      Object.assign(turn, endingOf(failed, streams, readCause));
    }
  }

  private async plan(query: Query, client: ApiClient, turn: ObservedTurn): Promise<[Thread, Act][]> {
    const open = async (
      { user = 'user', state = this.context.testCase.state }: Partial<Opening> = {},
      branch?: string,
    ) => {
      const thread: Thread = {
        dialogue: await this.protocol.open(client, this.context, { user, state }),
        branch,
        added: [],
      };
      this.threads.push(thread);
      return thread;
    };
    if (typeof query === 'object' && 'fresh' in query) {
      const sends: [Thread, Act][] = [];
      turn.seeded = query.state ?? this.context.testCase.state;
      turn.user = query.user;
      for (const text of query.fresh)
        sends.push(
          sending(await open(query, query.fresh.length > 1 ? `request_${sends.length + 1}` : undefined), text),
        );
      return sends;
    }
    const thread = this.threads.at(-1) ?? (await open());
    if (typeof query === 'string' || 'parts' in query) return [sending(thread, query)];
    if ('request' in query) {
      turn.response = await requestRoute(client, query, thread.dialogue.session, this.context.storage);
      // The request may have deleted the session.
      await failureOf(() => this.refresh(thread, client));
      return [];
    }
    if ('rewind' in query) {
      const [first] = this.begun.flatMap((_, index) => (index < query.rewind - 1 ? [] : this.eventsOf(index)));
      return [[thread, () => client.rewind(thread.dialogue.session, asText(first?.invocationId))]];
    }
    const responses = resolveAnswers(query, thread.session);
    if (Array.isArray(responses)) return [sending(thread, responses)];
    Object.assign(turn, { outcome: 'nothing-pending', detail: `no pending call fits ${JSON.stringify(responses)}` });
    await this.refresh(thread, client);
    return [];
  }

  private attempt({ branch = '' }: Thread, act: Act, streams: Stream[]): Promise<string | undefined> {
    const items: Json[] = [];
    streams.push({ branch, items });
    return failureOf(() => act((item) => items.push(item)));
  }

  private async refresh(thread: Thread, client: ApiClient): Promise<void> {
    thread.session = await client.session(thread.dialogue.session);
    const events = asList(thread.session.events).map(asObject);
    const turn = this.begun.length - 1;
    if (this.context.testCase.store) {
      // A database may give earlier events back otherwise than before, above all to another runtime.
      const turns = new Map(thread.added.map((each) => [each.event.id, each.turn]));
      thread.added = withTiesSettled(events, idsAsSent(this.begun)).map((event) => ({
        turn: turns.get(event.id) ?? turn,
        event,
      }));
    } else thread.added.push(...events.slice(thread.added.length).map((event) => ({ turn, event })));
  }

  private eventsOf(turn: number): JsonObject[] {
    return this.threads.flatMap(({ added, branch }) =>
      added
        .filter((each) => each.turn === turn)
        .map(({ event }) => (branch ? { ...event, branch: [branch, event.branch].filter(Boolean).join('.') } : event)),
    );
  }
}

async function failureOf(work: () => Promise<void>): Promise<string | undefined> {
  try {
    await work();
    return undefined;
  } catch (error) {
    if (error instanceof TurnFailed) return error.message;
    throw error;
  }
}

/** adk-python tells a client only that something went wrong, and writes the cause to its log. */
function endingOf(
  failure: string | undefined,
  streams: Stream[],
  readCause: () => string | undefined,
): Partial<ObservedTurn> {
  const isTaskFailed = streams.some(({ items }) =>
    asText(valueAt(items.at(-1), ['status', 'message', 'parts', 0, 'text'])).startsWith('Agent execution failed.'),
  );
  const cause = failure || isTaskFailed ? readCause() : undefined;
  if (!failure) return cause ? { loggedCause: cause } : {};
  return {
    outcome: 'failed',
    detail: cause && failure.endsWith('Internal Server Error') ? `HTTP 500: ${cause}` : failure,
  };
}
