import { createParser } from 'eventsource-parser';
import type { RouteRequest } from '../../core/case.ts';
import type { Json } from '../../core/json.ts';
import { mapTexts } from '../../core/json.ts';
import { tryParseJson } from '../../core/json-text.ts';
import type { RouteResponse } from '../../core/observation.ts';
import type { Storage } from '../../runtimes/runtime.ts';
import type { ApiClient, SessionKey } from './api-client.ts';

/** Sends a case's own request, for the conversation that is under way. */
export async function requestRoute(
  client: ApiClient,
  { request, body }: RouteRequest,
  { userId, sessionId }: SessionKey,
  { artifactFolder }: Storage,
): Promise<RouteResponse> {
  const values = new Map([
    ['{app}', client.app],
    ['{user}', userId],
    ['{session}', sessionId],
  ]);
  const filled = (text: string, encode = (value: string) => value) =>
    text.replaceAll(/\{(?:app|user|session)\}/g, (name) => encode(values.get(name) ?? name));
  const [method = '', ...path] = request.split(' ');
  const { status, type, text } = await client.exchange(
    method,
    filled(path.join(' '), encodeURIComponent),
    body === undefined ? undefined : mapTexts(body, filled),
  );
  const answer = type.startsWith('text/event-stream') ? messagesIn(text) : tryParseJson(text);
  // The two agents' files may have different names and neighbours, and each run has its own folder.
  const named = (each: string) =>
    each === client.app
      ? '{app}'
      : each
          .replaceAll(`/apps/${client.app}/`, '/apps/{app}/')
          .replaceAll(artifactFolder ?? '{artifacts}', '{artifacts}');
  const own =
    path[0]?.startsWith('/list-apps') && Array.isArray(answer) ? answer.filter((app) => app === client.app) : answer;
  return { request, status, body: mapTexts(own === undefined ? text : own, named) };
}

function messagesIn(stream: string): Json[] {
  const messages: Json[] = [];
  createParser({ onEvent: ({ data }) => messages.push(tryParseJson(data) ?? data) }).feed(stream);
  return messages;
}
