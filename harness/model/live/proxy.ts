import { setTimeout as sleep } from 'node:timers/promises';
import { createParser } from 'eventsource-parser';
import { messageOf } from '../../core/errors.ts';
import { asList, asObject, type Json, valueAt } from '../../core/json.ts';
import { stringifyJson, tryParseJson } from '../../core/json-text.ts';
import type { Usage } from '../../core/observation.ts';
import { geminiError, type Model, type ModelAnswer, type ModelRequest } from '../model.ts';
import type { Upstream } from './upstream.ts';
import { voidCause } from './void-cause.ts';

const MAX_PAUSE_MS = 600_000;

/** Passes every run's requests on to one real model, within one budget. */
export class LiveProxy {
  readonly usage: Usage = { modelCalls: 0, promptTokens: 0, outputTokens: 0 };
  readonly modelVersions = new Set<string>();
  private notBefore = 0;
  // Node's own fetch ignores the proxy variables. Loaded late, since a scripted run has no use for it.
  private readonly client = import('undici').then(({ fetch, EnvHttpProxyAgent }) => ({
    fetch,
    dispatcher: new EnvHttpProxyAgent(),
  }));

  constructor(
    private readonly upstream: Upstream,
    readonly modelName: string,
    private readonly maxCalls = Number.POSITIVE_INFINITY,
  ) {}

  /** Set once no more calls may be made. */
  get exhausted(): string | undefined {
    return this.usage.modelCalls >= this.maxCalls ? `--max-model-calls ${this.maxCalls} is used up` : undefined;
  }

  /** Waits before a repeat, so that the wait does not count against its time-out. `attempt` counts from 0. */
  async backOff(attempt: number, signal: AbortSignal): Promise<void> {
    const earliest = attempt === 0 ? 0 : Date.now() + Math.min(500 * 2 ** attempt, 30_000);
    const left = () => Math.max(earliest, this.notBefore) - Date.now();
    while (left() > 0) await sleep(left(), undefined, { signal });
  }

  readonly model: Model = async (request) => {
    if (this.exhausted) return { status: 429, responses: [geminiError(429, this.exhausted)], voided: this.exhausted };
    this.usage.modelCalls++;
    const answer = await this.forward(request);
    const counts = asObject(answer.responses.map((each) => asObject(each).usageMetadata).findLast(Boolean));
    this.usage.promptTokens += Number(counts.promptTokenCount ?? 0);
    this.usage.outputTokens += Number(counts.candidatesTokenCount ?? 0) + Number(counts.thoughtsTokenCount ?? 0);
    for (const { modelVersion } of answer.responses.map(asObject))
      if (typeof modelVersion === 'string') this.modelVersions.add(modelVersion);
    return { ...answer, voided: answer.voided ?? voidCause(answer) };
  };

  private async forward({ body, streaming, signal }: ModelRequest): Promise<ModelAnswer> {
    let secret: string | undefined;
    // An error may quote the request's credential, and from here it would reach the agent and the logs.
    const redacted = (text: string) => (secret ? text.replaceAll(secret, '[credential]') : text);
    try {
      const credential = await this.upstream.credential();
      secret = credential.secret;
      const { fetch, dispatcher } = await this.client;
      const response = await fetch(
        this.upstream.urlOf(this.modelName, streaming ? 'streamGenerateContent?alt=sse' : 'generateContent'),
        {
          method: 'POST',
          headers: { 'content-type': 'application/json', ...credential.headers },
          body: stringifyJson(body),
          redirect: 'error',
          signal,
          dispatcher,
        },
      );
      const text = redacted(await response.text());
      const responses =
        response.ok && streaming
          ? eventsIn(text)
          : [tryParseJson(text) ?? geminiError(response.status, text.slice(0, 500))];
      this.notBefore = Math.max(
        this.notBefore,
        Date.now() + Math.min(requestedPause(response.headers.get('retry-after'), responses[0]), MAX_PAUSE_MS),
      );
      return { status: response.status, responses };
    } catch (error) {
      const cause = redacted(`the model could not be reached: ${messageOf((error as Error | null)?.cause ?? error)}`);
      return { status: 502, responses: [geminiError(502, cause)], voided: cause };
    }
  }
}

function eventsIn(text: string): Json[] {
  const events: Json[] = [];
  // Gemini reports a failure in mid-stream as bare JSON, after the events.
  const bare = /^\{\s*"error".*/ms.exec(text)?.[0];
  createParser({
    onEvent: ({ data }) => events.push(tryParseJson(data) ?? geminiError(502, 'The stream was cut off.')),
  }).feed(`${text}\n\n`);
  return bare ? [...events, tryParseJson(bare) ?? geminiError(502, bare)] : events;
}

/** From `Retry-After`, in seconds or as a date, or else from the `RetryInfo` in Gemini's error. */
function requestedPause(header: string | null, body: Json | undefined): number {
  if (header) return (/^[\d.]+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now()) || 0;
  const delay = asList(valueAt(body, ['error', 'details']))
    .map((detail) => asObject(detail).retryDelay)
    .find(Boolean);
  return Number.parseFloat(String(delay)) * 1000 || 0;
}
