import type { Reply } from '../core/case.ts';
import { asObject, asText, isObject, type JsonObject, omit } from '../core/json.ts';
import { unique } from '../core/lists.ts';
import { eventsOf } from '../trace/build.ts';
import { partsOf } from '../trace/event-facts.ts';
import { authorOf, splitIntoTurns } from '../trace/turns.ts';
import { droppedFromSession, droppedWarning } from './dropped.ts';
import { agentToolWarnings, hasModelsMarks, isFromPeer, replyIn } from './event-replies.ts';
import { earlyResponseWarning, stampsOf, timeWarning } from './order.ts';
import { queriesOf, surfaceFor } from './queries.ts';
import type { Imported } from './replies.ts';

/** Recovers a case from a session, which holds most of the model's replies but not the requests that drew them. */
export function importSession(session: JsonObject): Imported {
  const warnings = new Set<string>();
  const warn = (warning: string) => warnings.add(warning);
  const events = eventsOf(session).filter(({ partial }) => !partial);
  const turns = splitIntoTurns(events).filter(([first]) => first && authorOf(first) === 'user');
  const marked = events.some(hasModelsMarks);

  const model = turns.flatMap((turn, index) => {
    const replies = turn.flatMap((event, position) => {
      const reply = replyIn(event, turn[position - 1], marked);
      return reply ? [{ event, reply }] : [];
    });
    const branches = unique(replies.flatMap(({ event }) => asText(event.branch) || []));
    if (branches.length > 1 && branches.some((branch) => branch.includes('@'))) {
      warn(
        `In turn ${index + 1}, nodes on several branches called the model. Add "when" or "asked" to their replies if they run at once.`,
      );
    }
    return replies.map(({ event, reply }): Reply => {
      const concurrent = branches.length > 1 && event.branch !== undefined && !asText(event.branch).includes('@');
      return {
        ...reply,
        when: concurrent ? `name is "${authorOf(event)}"` : undefined,
        turn: turns.length > 1 ? index + 1 : undefined,
      };
    });
  });
  if (!marked && model.length > 0)
    warn(
      'The events do not say which came from the model. Any that a callback wrote or changed are taken for its replies.',
    );
  for (const warning of agentToolWarnings(events)) warn(warning);
  if (events.some(isFromPeer)) warn('A remote agent took part. Script it under "peer".');
  const leading = events.length - turns.flat().length;
  if (events.slice(0, leading).some((event) => partsOf(event).length > 0))
    warn('The session does not begin with a message from the user. The events before the first one are dropped.');
  for (const warning of [
    ...timeWarning(stampsOf(session)),
    ...earlyResponseWarning(events),
    ...droppedWarning(droppedFromSession(session)),
  ])
    warn(warning);

  const queries = queriesOf(turns, warn);
  return {
    fields: { via: surfaceFor(queries), state: initialState(session, events, warn), queries, model },
    warnings: [...warnings],
  };
}

/** A session holds its final state. Only the keys that no event wrote still have their first value. */
function initialState(
  session: JsonObject,
  events: JsonObject[],
  warn: (warning: string) => void,
): JsonObject | undefined {
  const written = unique(events.flatMap(({ actions }) => Object.keys(asObject(asObject(actions).stateDelta))));
  if (!isObject(session.state)) warn('The session holds no state, so any initial state is lost. Add it under "state".');
  else if (written.length > 0)
    warn(`The run wrote ${written.join(', ')}, so any initial value is lost. If there was one, add it under "state".`);
  const state = omit(asObject(session.state), [...written, '_time', '__session_metadata__']);
  return Object.keys(state).length > 0 ? state : undefined;
}
