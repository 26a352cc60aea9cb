import { constants } from 'node:os';

export class Interrupted extends Error {
  readonly exitCode: number;

  constructor(signal: NodeJS.Signals) {
    super('Interrupted.');
    this.exitCode = 128 + constants.signals[signal];
  }
}

/** Turns the first Ctrl-C into an orderly stop. A second one ends the process at once. */
export function interruption(): AbortSignal {
  const controller = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    let first = 0;
    process.on(signal, () => {
      const reason = new Interrupted(signal);
      // Under `npm run` one key press arrives twice: from the terminal, and passed on by npm.
      first ||= Date.now();
      if (Date.now() - first > 1000) process.exit(reason.exitCode);
      controller.abort(reason);
    });
  }
  return controller.signal;
}
