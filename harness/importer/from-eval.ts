import type { Reply } from '../core/case.ts';
import { FRAMEWORK_CALLS, TRANSFER_TOOL } from '../core/framework-calls.ts';
import { asText, type JsonObject } from '../core/json.ts';
import { unique } from '../core/lists.ts';
import { partsOf } from '../trace/event-facts.ts';
import { isEmpty } from '../trace/spelling.ts';
import { authorOf } from '../trace/turns.ts';
import { callsIn, isSameCall, namesAnsweredByUser, responsesIn } from './calls.ts';
import type { Conversation, Invocation } from './eval/conversation.ts';
import { agentsEvents } from './eval/events.ts';
import { agentToolWarnings, hasModelsMarks, replyIn } from './event-replies.ts';
import { earlyResponseWarning, timeWarning } from './order.ts';
import { NO_TEXT, queriesOf, surfaceFor } from './queries.ts';
import type { Imported } from './replies.ts';

type Warn = (warning: string) => void;

/** Makes a case of a conversation from an eval file. What the file expects of the model becomes the script. */
export function importConversation({ invocations, state }: Conversation): Imported {
  const stamps = invocations.map(({ time = 0 }, index) => ({ name: `invocation ${index + 1}`, time }));
  const warnings = new Set(timeWarning(stamps));
  const warn = (warning: string) => warnings.add(warning);
  const answered = namesAnsweredByUser(invocations.map(({ user }) => usersEvent(user)));

  const turns: JsonObject[][] = [];
  const model: Reply[] = [];
  for (const invocation of invocations) {
    const events = agentsEvents(invocation);
    const added = turnsOf(usersEvent(invocation.user), events, turns, warn);
    turns.push(...added);
    const replies = repliesIn(events);
    if (lacksLastReply(invocation, events, answered)) {
      warn(`Turn ${turns.length} has no final response, so the model says "${NO_TEXT}" there.`);
      replies.push({ text: NO_TEXT });
    }
    warnOfGuesses(invocation, events, turns.length, warn);
    // Where an invocation gives two turns, nothing shows which replies belong to which.
    const turn = invocations.length > 1 && added.length === 1 ? turns.length : undefined;
    model.push(...replies.map((reply) => ({ ...reply, turn })));
  }
  for (const warning of [...earlyResponseWarning(turns.flat()), ...agentToolWarnings(turns.flat())]) warn(warning);

  const queries = queriesOf(turns, warn);
  const fields = { via: surfaceFor(queries), state: isEmpty(state) ? undefined : state, queries, model };
  return { fields, warnings: [...warnings] };
}

const usersEvent = (parts: JsonObject[]): JsonObject => ({ author: 'user', content: { role: 'user', parts } });

/** An answer resumes the invocation of its call, and ADK then saves it in place of the message that drew the call. */
function turnsOf(message: JsonObject, events: JsonObject[], earlier: JsonObject[][], warn: Warn): JsonObject[][] {
  const holdsCall = (event: JsonObject, response: JsonObject) =>
    callsIn(event).some((call) => isSameCall(call, response));
  const early = responsesIn(message).filter((response) => !earlier.flat().some((event) => holdsCall(event, response)));
  const pause = events.findLastIndex((event) => early.some((response) => holdsCall(event, response))) + 1;
  if (pause === 0) return [[message, ...events]];
  warn(
    `The recording is out of order: the response to "${asText(early[0]?.name)}" stands before its call, because ADK keeps only the user's last message of an invocation. Turn ${earlier.length + 1} stands in for the earlier ones. The saved session has them all.`,
  );
  return [
    [usersEvent([]), ...events.slice(0, pause)],
    [message, ...events.slice(pause)],
  ];
}

function repliesIn(events: JsonObject[]): Reply[] {
  // Judged for each invocation, because people add their own to a recorded conversation.
  const marked = events.some(hasModelsMarks);
  return events.flatMap((event, index) => {
    const isResult = responsesIn(event).length > 0;
    return (!isResult && replyIn(event, events[index - 1], marked && !event.assumedReply)) || [];
  });
}

/** A file that tests only the calls has no final response, but a run asks the model for one unless it pauses. */
function lacksLastReply({ user, final }: Invocation, events: JsonObject[], answered: Set<string>): boolean {
  if (final.length > 0 || events.some(hasModelsMarks)) return false;
  const last = events.findLast((event) => partsOf(event).length > 0);
  if (!last) return responsesIn(usersEvent(user)).length === 0;
  const pauses = events
    .flatMap(callsIn)
    .some(({ name }) => FRAMEWORK_CALLS.has(asText(name)) || answered.has(asText(name)));
  return !pauses && callsIn(last).length + responsesIn(last).length > 0;
}

function warnOfGuesses({ calls, remarks }: Invocation, events: JsonObject[], turn: number, warn: Warn): void {
  if (calls.length > 0 && remarks.length > 0)
    warn(
      `The file does not say where the intermediate responses of turn ${turn} stand among its calls. Check their order under "model".`,
    );
  // An eval file has no branches, so parallel agents look like a sequence.
  const authors = events
    .filter((event) => repliesIn([event]).length > 0)
    .map(authorOf)
    .filter((author) => author && author !== 'user');
  const transfers = events.flatMap(callsIn).some(({ name }) => name === TRANSFER_TOOL);
  if (!transfers && unique(authors).length > 1)
    warn(`In turn ${turn}, several agents replied. Add "when" to their replies if they run at once.`);
}
