import { Server } from 'node:http';

type Listener = (...args: unknown[]) => void;

/** Remembers the process's listeners, so that a server can be undone as if its process had ended. */
export class ServerStopper {
  private readonly listeners = new Set(allListeners().map(([, listener]) => listener));

  stop(handles: unknown[]): void {
    for (const server of handles.filter((handle) => handle instanceof Server)) server.close().closeAllConnections();
    for (const [event, listener] of allListeners())
      if (!this.listeners.has(listener)) process.removeListener(event, listener);
  }
}

function allListeners(): [string | symbol, Listener][] {
  const emitter: NodeJS.EventEmitter = process;
  return emitter
    .eventNames()
    .flatMap((event) =>
      emitter.listeners(event).map((listener): [string | symbol, Listener] => [event, listener as Listener]),
    );
}
