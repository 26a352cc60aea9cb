import type { Reply } from '../core/case.ts';
import { CONFIRMATION_CALL, CREDENTIAL_CALL } from '../core/framework-calls.ts';
import { asObject, asText, isObject, type JsonObject, omit } from '../core/json.ts';
import { tryParseJson } from '../core/json-text.ts';
import { unique } from '../core/lists.ts';
import { SCRIPT_ENDED } from '../core/observation.ts';
import { eventsOf } from '../trace/build.ts';
import { partsOf } from '../trace/event-facts.ts';
import { nodeNames, respellNodePath } from '../trace/node-path.ts';
import { authorOf, splitIntoTurns } from '../trace/turns.ts';
import { queriesOf } from './queries.ts';
import { type Imported, replyOf } from './replies.ts';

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
  for (const tool of agentToolsIn(events))
    warn(
      `"${tool}" looks like an agent tool, whose inner model calls are never saved. Add its replies after the call.`,
    );
  if (events.some(isFromPeer)) warn('A remote agent took part. Script it under "peer".');

  const queries = queriesOf(turns, warn);
  const via = queries.every((query) => typeof query === 'string') ? undefined : 'server';
  return { fields: { via, state: initialState(session, events, warn), queries, model }, warnings: [...warnings] };
}

const hasModelsMarks = ({ usageMetadata, finishReason, modelVersion }: JsonObject): boolean =>
  Boolean(usageMetadata ?? finishReason ?? modelVersion);

const isFromPeer = (event: JsonObject): boolean =>
  Object.keys(asObject(event.customMetadata)).some((key) => key.startsWith('a2a:'));

const named = (event: JsonObject | undefined, key: string): string[] =>
  partsOf(event ?? {}).flatMap((part) => asText(asObject(part[key]).name) || []);

/** The framework, callbacks and workflow nodes also write in the model's role. */
function replyIn(event: JsonObject, previous: JsonObject | undefined, marked: boolean): Reply | undefined {
  if (/^[45]\d\d$/.test(String(event.errorCode))) return { http: Number(event.errorCode) };
  const parts = partsOf(event);
  if (asObject(event.content).role !== 'model' || parts.length === 0 || authorOf(event) === 'user' || isFromPeer(event))
    return undefined;
  if (parts[0]?.text === SCRIPT_ENDED || named(previous, 'functionResponse').includes('set_model_response'))
    return undefined;
  if (named(event, 'functionCall').some((name) => name === CONFIRMATION_CALL || name === CREDENTIAL_CALL))
    return undefined;
  if (marked ? !hasModelsMarks(event) : isFromFunctionNode(event)) return undefined;

  // adk-js saves a call to set_model_response as the text of its arguments.
  const answer = asObject(event.actions).skipSummarization ? tryParseJson(asText(parts[0]?.text)) : undefined;
  return isObject(answer) ? { call: 'set_model_response', args: answer } : replyOf(parts);
}

function isFromFunctionNode(event: JsonObject): boolean {
  const { path, messageAsOutput } = asObject(event.nodeInfo);
  const creditedToWorkflow = path !== undefined && nodeNames(respellNodePath(asText(path))).at(-1) !== authorOf(event);
  const asksForInput = partsOf(event).some(
    ({ functionCall }) => 'interruptId' in asObject(asObject(functionCall).args),
  );
  return creditedToWorkflow || asksForInput || (event.output !== undefined && !messageAsOutput);
}

function agentToolsIn(events: JsonObject[]): string[] {
  const authors = new Set(events.map(authorOf));
  const calls = events.flatMap(partsOf).map(({ functionCall }) => asObject(functionCall));
  return unique(
    calls
      .filter(({ name, args }) => Object.keys(asObject(args)).join() === 'request' && !authors.has(asText(name)))
      .map(({ name }) => asText(name)),
  );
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
