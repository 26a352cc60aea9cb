import { coldLauncher } from './cold.ts';
import { type LaunchContext, type Launcher, type Runtime, WorkerUnavailable } from './runtime.ts';

/** A runtime's warm workers, or fresh processes if its entry point is not where they expect it. */
export function warmLauncher(runtime: Runtime, context: LaunchContext, onFallback: (cause: string) => void): Launcher {
  const workers = runtime.workers(context);
  let fallback: Launcher | undefined;
  return {
    async launch(call) {
      try {
        return await (fallback ?? workers).launch(call);
      } catch (error) {
        if (!(error instanceof WorkerUnavailable)) throw error;
        context.signal.throwIfAborted();
        if (!fallback) onFallback(error.message);
        fallback ??= coldLauncher(runtime, context);
        return fallback.launch(call);
      }
    },
    close: () => workers.close(),
  };
}
