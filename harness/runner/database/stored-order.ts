import { asList, asObject } from '../../core/json.ts';
import type { Conversation } from '../../core/observation.ts';
import { withTiesSettled } from '../../surfaces/server/ties.ts';
import { query } from './database.ts';

// Each event is saved in a transaction of its own.
const IN_ORDER_OF_SAVING = 'SELECT id FROM events ORDER BY xmin::text::bigint';

/** A turn that fails sends its client no events, so only the database knows the order of those that share a moment. */
export async function inStoredOrder(conversation: Conversation, url: string): Promise<Conversation> {
  const { session, turns } = conversation;
  const events = asList(session?.events).map(asObject);
  if (!session || events.length === 0 || turns.every(({ outcome }) => outcome === 'completed')) return conversation;
  const [rows = []] = await query(url, IN_ORDER_OF_SAVING);
  return {
    ...conversation,
    session: {
      ...session,
      events: withTiesSettled(
        events,
        rows.map(({ id }) => id),
      ),
    },
  };
}
