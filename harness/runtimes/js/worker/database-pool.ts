import { Socket } from 'node:net';

const POOL_LIBRARY = /[\\/]node_modules[\\/]tarn[\\/]/;

/** The server never closes its database pool, whose connections and timer would keep the worker from coming to rest. */
export class DatabasePool {
  private readonly timers = new Set<NodeJS.Timeout>();
  private port?: number;

  constructor() {
    const start = setInterval;
    globalThis.setInterval = Object.assign((...args: Parameters<typeof start>) => {
      const timer = start(...args);
      if (this.port && POOL_LIBRARY.test(new Error().stack?.split('\n')[2] ?? '')) this.timers.add(timer);
      return timer;
    }, start) as typeof start;
  }

  expect(args: string[]): void {
    const url = args.find((each) => each.startsWith('postgresql://'));
    this.port = url === undefined ? undefined : Number(new URL(url).port || 5432);
  }

  close(handles: unknown[]): void {
    for (const handle of handles)
      if (this.port && handle instanceof Socket && handle.remotePort === this.port) handle.destroy();
    for (const timer of this.timers) clearInterval(timer);
    this.timers.clear();
  }
}
