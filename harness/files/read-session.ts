import { InputError, messageOf } from '../core/errors.ts';
import { isObject, type Json, type JsonObject } from '../core/json.ts';
import { parseJson, tryParseJson } from '../core/json-text.ts';
import { LIMITS, nestsTooDeep } from '../core/limits.ts';
import { shownPath } from './paths.ts';
import { lineAt, readText } from './read-text.ts';

const FIX = 'Give a file that `adk run --save_session` wrote, or a list of its events.';

/** Reads a saved session, a bare list of events, or events as JSON Lines. */
export const readSession = (file: string): JsonObject => parseSession(file, readText(file, LIMITS.sessionBytes));

/** For a caller that has read the file already, since a pipe can be read only once. */
export function parseSession(file: string, text: string, fix = FIX): JsonObject {
  const refuse = (line: number, cause: string) => new InputError(`${shownPath(file)}:${line}: ${cause}\n${fix}`);
  if (text.trim() === '') throw refuse(1, 'the file is empty.');

  const value = parseWholeOrLines(text, refuse);
  if (nestsTooDeep(value)) throw refuse(1, `values nest more than ${LIMITS.nesting} deep.`);
  const session = Array.isArray(value) ? { events: value } : isEvent(value) ? { events: [value] } : value;
  if (!isObject(session) || !Array.isArray(session.events))
    throw refuse(1, 'this is not a session: it has no list of "events".');
  if (session.state != null && !isObject(session.state)) throw refuse(1, '"state" must be a map.');
  const wrong = session.events.findIndex((event) => !isEvent(event));
  if (wrong >= 0)
    throw refuse(
      1,
      `item ${wrong + 1} of the events is not an event: it needs an "author", or "content" with a list of "parts".`,
    );
  return session;
}

function isEvent(value: Json): boolean {
  if (!isObject(value) || 'events' in value) return false;
  const { author, content, actions } = value;
  const parts = isObject(content) ? (content.parts ?? []) : (content ?? []);
  const wellFormed = (content == null || isObject(content)) && Array.isArray(parts) && parts.every(isObject);
  return wellFormed && (typeof author === 'string' || isObject(content) || isObject(actions));
}

function parseWholeOrLines(text: string, refuse: (line: number, cause: string) => InputError): Json {
  try {
    return parseJson(text);
  } catch (error) {
    const lines = text.split('\n');
    if (!isEvent(tryParseJson(lines.find((line) => line.trim()) ?? '') ?? null)) {
      const offset = /position (\d+)/.exec(messageOf(error))?.[1];
      const line = /end of JSON/.test(messageOf(error)) ? lines.length : lineAt(text, Number(offset ?? 0));
      throw refuse(line, `this is not valid JSON (${messageOf(error).replaceAll(/\s+/g, ' ')}).`);
    }
    return lines.flatMap((line, index) => {
      if (line.trim() === '') return [];
      const event = tryParseJson(line);
      if (event === undefined || !isEvent(event)) throw refuse(index + 1, 'this line is not an event in JSON.');
      return [event];
    });
  }
}
