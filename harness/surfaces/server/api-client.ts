import { type IncomingMessage, request } from 'node:http';
import { asObject, asText, type Json, type JsonObject } from '../../core/json.ts';
import { parseJson, stringifyJson, tryParseJson } from '../../core/json-text.ts';

export interface SessionKey {
  userId: string;
  sessionId: string;
}

/** The server answered, and said that the turn failed. */
export class TurnFailed extends Error {}

/** The routes of `adk api_server` that both runtimes share. */
export class ApiClient {
  constructor(
    public url: string,
    readonly app: string,
    public signal: AbortSignal,
  ) {}

  /** The conversations go on with another server. */
  moveTo(url: string, signal: AbortSignal): void {
    this.url = url;
    this.signal = signal;
  }

  /** The route that takes an id reads its body differently on each runtime, so the caller shapes it. */
  async createSession(userId: string, body: JsonObject, id?: string): Promise<SessionKey> {
    const session = await this.json('POST', `${this.sessionsOf(userId)}${id ? `/${id}` : ''}`, body);
    return { userId, sessionId: asText(asObject(session).id) };
  }

  async session({ userId, sessionId }: SessionKey): Promise<JsonObject> {
    return asObject(await this.json('GET', `${this.sessionsOf(userId)}/${sessionId}`));
  }

  async rewind({ userId, sessionId }: SessionKey, rewindBeforeInvocationId: string): Promise<void> {
    await this.json('POST', `${this.sessionsOf(userId)}/${sessionId}/rewind`, { rewindBeforeInvocationId }).catch(
      (error) => {
        throw error instanceof TurnFailed && /^HTTP 404: (Not Found$|.*Cannot POST)/s.test(error.message)
          ? new TurnFailed('missing feature: rewind')
          : error;
      },
    );
  }

  async json(method: string, path: string, body?: JsonObject): Promise<Json> {
    return parseJson((await textOf(await this.send(method, path, body))) || 'null');
  }

  /** Any route, with its status whatever that is. */
  async exchange(method: string, path: string, body?: Json): Promise<{ status: number; type: string; text: string }> {
    const response = await this.request(method, path, body);
    return {
      status: response.statusCode ?? 0,
      type: response.headers['content-type'] ?? '',
      text: await textOf(response),
    };
  }

  async send(method: string, path: string, body?: JsonObject): Promise<IncomingMessage> {
    const response = await this.request(method, path, body);
    if ((response.statusCode ?? 0) < 400) return response;
    const text = await textOf(response);
    const { error, detail } = asObject(tryParseJson(text));
    throw new TurnFailed(`HTTP ${response.statusCode}: ${asText(error) || asText(detail) || text}`);
  }

  // Not fetch: it gives up on a silent server after five minutes, whatever --timeout says, and costs more CPU.
  private request(method: string, path: string, body?: Json): Promise<IncomingMessage> {
    return new Promise((resolve, reject) => {
      const options = { method, signal: this.signal, agent: false, headers: { 'content-type': 'application/json' } };
      request(this.url + path, options, (response) => resolve(response.setEncoding('utf8')))
        .on('error', reject)
        .end(body === undefined ? undefined : stringifyJson(body));
    });
  }

  private sessionsOf(userId: string): string {
    return `/apps/${encodeURIComponent(this.app)}/users/${encodeURIComponent(userId)}/sessions`;
  }
}

const textOf = async (response: IncomingMessage): Promise<string> => (await response.toArray()).join('');
