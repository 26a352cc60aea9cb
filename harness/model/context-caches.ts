import { asList, asText, type JsonObject, omit } from '../core/json.ts';
import { SCRIPTED_USAGE } from '../core/observation.ts';
import { geminiError, type ModelAnswer } from './model.ts';

// The same for every run, and never reached, so that no run depends on the clock.
const EXPIRY = '2100-01-01T00:00:00Z';

/** The context caches that one run has created. */
export class ContextCaches {
  private readonly stored = new Map<string, JsonObject>();
  private created = 0;

  /** Undefined for a request that is not about caches. */
  answer(method: string, route: string, body: JsonObject): ModelAnswer | undefined {
    const name = /^[^/]+\/(cachedContents(?:\/[^/]+)?)$/.exec(route)?.[1];
    if (name === undefined) return undefined;
    if (name === 'cachedContents') {
      if (method !== 'POST') return ok({ cachedContents: [...this.stored.keys()].map((each) => this.describe(each)) });
      const fresh = `cachedContents/cache-${++this.created}`;
      this.stored.set(fresh, body);
      return ok(this.describe(fresh));
    }
    if (!this.stored.has(name)) return { status: 404, responses: [geminiError(404, `There is no ${name}.`)] };
    if (method !== 'DELETE') return ok(this.describe(name));
    this.stored.delete(name);
    return ok({});
  }

  /** The request as the model sees it, with what it left to a cache put back. */
  expand(request: JsonObject): JsonObject {
    const cache = this.stored.get(asText(request.cachedContent));
    if (!cache) return request;
    return {
      ...omit(cache, ['model', 'displayName', 'ttl', 'expireTime']),
      ...omit(request, ['cachedContent']),
      contents: [...asList(cache.contents), ...asList(request.contents)],
    };
  }

  private describe(name: string): JsonObject {
    const { model, displayName } = this.stored.get(name) ?? {};
    const usageMetadata = { totalTokenCount: SCRIPTED_USAGE.promptTokenCount };
    return { name, model, displayName, expireTime: EXPIRY, usageMetadata };
  }
}

const ok = (body: JsonObject): ModelAnswer => ({ status: 200, responses: [body] });
