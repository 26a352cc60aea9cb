import { coldLauncher } from './cold.ts';
import { type Launcher, type Runtime, WorkerUnavailable, type Workplace } from './runtime.ts';

/** A runtime's warm workers, or fresh processes if its entry point is not where they expect it. */
export function warmLauncher(runtime: Runtime, workplace: Workplace, onFallback: (cause: string) => void): Launcher {
  const workers = runtime.workers(workplace);
  let fallback: Launcher | undefined;
  return {
    async launch(call) {
      try {
        return await (fallback ?? workers).launch(call);
      } catch (error) {
        if (!(error instanceof WorkerUnavailable)) throw error;
        workplace.signal.throwIfAborted();
        if (!fallback) onFallback(error.message);
        fallback ??= coldLauncher(runtime, workplace);
        return fallback.launch(call);
      }
    },
    close: () => workers.close(),
  };
}
