export interface Page {
  status?: number;
  body?: unknown;
  location?: string;
}

/**
 * Does work with `fetch` answering from `pages`, by path, whatever the host. Nothing leaves the process, so the work
 * can name the public addresses on which the library insists.
 */
export async function withPages<Result>(
  pages: Record<string, Page>,
  work: (requests: Request[]) => Promise<Result>,
): Promise<Result> {
  const [realFetch, requests] = [globalThis.fetch, [] as Request[]];
  globalThis.fetch = async (address, options) => {
    const request = new Request(address, options);
    requests.push(request);
    const { status = 200, body = '', location } = pages[new URL(request.url).pathname] ?? { status: 404 };
    if (location && request.redirect === 'error') throw new TypeError('fetch failed');
    if (location && request.redirect === 'follow') return globalThis.fetch(new URL(location, request.url), options);
    return new Response(typeof body === 'string' ? body : JSON.stringify(body), { status });
  };
  try {
    return await work(requests);
  } finally {
    globalThis.fetch = realFetch;
  }
}
