import { config } from './config.js';

/** A failed request, worded so that the model can pass it on to the customer. */
class BackendError extends Error {}

export const failure = (message: string) => ({ status: 'error', message });

/** Other errors' messages are not meant for customers, so they are not passed on. */
export const failureFrom = (error: unknown) =>
  failure(error instanceof BackendError ? error.message : 'The shop system is unavailable.');

export function get<T>(path: string, query: Record<string, string | number> = {}): Promise<T> {
  const url = urlOf(path);
  for (const [key, value] of Object.entries(query)) url.searchParams.set(key, String(value));
  return request(url);
}

export function post<T>(path: string, body: object): Promise<T> {
  return request(urlOf(path), {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(body),
  });
}

// Joined as text, since `new URL(path, base)` would drop a prefix such as /v1.
const urlOf = (path: string) => new URL(config.apiUrl.replace(/\/$/, '') + path);

async function request<T>(url: URL, init?: RequestInit): Promise<T> {
  const response = await fetch(url, { ...init, signal: AbortSignal.timeout(config.timeoutMs) });
  if (!response.ok) throw new BackendError(`The shop system answered ${response.status}.`);
  return (await response.json()) as T;
}
