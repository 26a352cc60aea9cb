// Puts the same rows to a session service in memory and to the server's own.

import {
  type BaseSessionService,
  createEvent,
  createEventActions,
  createSession,
  InMemorySessionService,
  LlmAgent,
  type Session,
  State,
  stringifyContent,
} from '@google/adk';
import { rowsTool } from './support/labelled-rows.ts';

interface Row {
  do: 'create' | 'open' | 'get' | 'list' | 'delete' | 'write' | 'append';
  app?: string;
  user?: string | null;
  id?: string;
  state?: Record<string, unknown>;
  recent?: number;
  after?: number;
  limit?: number;
  offset?: number;
  page?: number;
  order?: 'asc' | 'desc';
  /** Answers with whole sessions. */
  full?: boolean;
  text?: string;
  event?: string;
  at?: number;
  partial?: boolean;
  /** Appends through a copy that is read for the purpose, which leaves the held one behind. */
  reread?: boolean;
  /** The name of a delta that `write` fills and `append` commits. */
  pending?: string;
  at_once?: boolean;
}

// A row's times are seconds from here, so that no clock shows in an answer.
const START = Date.UTC(2020, 0, 1);
const instant = (seconds: number) => START + seconds * 1000;

function shown({ id, appName, userId, state, events, lastUpdateTime }: Session) {
  return {
    key: `${appName}/${userId}/${id.length > 30 ? 'generated' : id}`,
    state: { ...state },
    events: events.map(stringifyContent),
    updated: Math.abs(Date.now() - lastUpdateTime) < 3_600_000 ? 'now' : (lastUpdateTime - START) / 1000,
  };
}

class Ledger {
  private readonly held = new Map<string, Session>();
  private readonly deltas = new Map<string | undefined, Record<string, unknown>>();

  async answer(service: BaseSessionService, row: Row): Promise<unknown> {
    const owner = { appName: row.app ?? 'inn', userId: row.user ?? 'kim' };
    const key = { ...owner, sessionId: row.id ?? '' };
    const name = Object.values(key).join('/');
    const held = this.held.get(name) ?? createSession({ ...owner, id: key.sessionId });
    switch (row.do) {
      case 'create':
      case 'open': {
        const request = { ...owner, sessionId: row.id, state: row.state };
        const session = await (row.do === 'open'
          ? service.getOrCreateSession(request)
          : service.createSession(request));
        this.held.set(name, session);
        return shown(session);
      }
      case 'get': {
        const config = { numRecentEvents: row.recent, afterTimestamp: row.after && instant(row.after) };
        const session = await service.getSession({ ...key, config });
        return session && shown(session);
      }
      case 'list': {
        const { limit, offset, page, order } = row;
        const userId = row.user === null ? undefined : owner.userId;
        const { sessions, ...counts } = await service.listSessions({ ...owner, userId, limit, offset, page, order });
        if (!order) sessions.sort((a, b) => a.id.localeCompare(b.id));
        return {
          found: sessions.map((each) => (row.full ? shown(each) : `${shown(each).key} ${shown(each).updated}`)),
          ...counts,
        };
      }
      case 'delete':
        return service.deleteSession(key);
      case 'write': {
        const delta = {};
        this.deltas.set(row.pending, delta);
        const state = new State(held.state, delta);
        if (row.at_once) state.update(row.state ?? {});
        else for (const [field, value] of Object.entries(row.state ?? {})) state.set(field, value);
        return;
      }
      case 'append': {
        const session = row.reread ? ((await service.getSession(key)) as Session) : held;
        const event = createEvent({
          id: row.event ?? row.text,
          invocationId: 'stay',
          author: 'host',
          timestamp: instant(row.at ?? 0),
          partial: row.partial,
          content: { role: 'model', parts: [{ text: row.text }] },
          actions: createEventActions({ stateDelta: this.deltas.get(row.pending) ?? row.state ?? {} }),
        });
        const saved = await service.appendEvent({ session, event });
        return row.full
          ? { saved: saved.id, ...shown(session) }
          : { saved: saved.id, delta: { ...saved.actions.stateDelta } };
      }
    }
  }
}

const memory = new InMemorySessionService();
const [ofMemory, ofServer] = [new Ledger(), new Ledger()];

export const rootAgent = new LlmAgent({
  name: 'innkeeper',
  model: 'gemini-2.5-flash',
  instruction: 'Keep the ledger.',
  tools: [
    rowsTool<Row>('in_memory', 'Uses a service in memory.', (row) => ofMemory.answer(memory, row)),
    rowsTool<Row>('on_server', "Uses the server's service.", (row, { invocationContext }) =>
      ofServer.answer(invocationContext.sessionService as BaseSessionService, row),
    ),
  ],
});
