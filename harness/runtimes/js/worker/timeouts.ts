/**
 * Most tools give their requests an `AbortSignal.timeout`, whose timer outlasts the run. In a fresh process it would
 * never fire. Returns a function that silences the signals made so far, so that the worker can take another run.
 */
export function confineTimeouts(): () => void {
  const timeout = AbortSignal.timeout.bind(AbortSignal);
  let generation = 0;
  AbortSignal.timeout = (milliseconds) => {
    const [timer, controller, born] = [timeout(milliseconds), new AbortController(), generation];
    timer.addEventListener('abort', () => born === generation && controller.abort(timer.reason));
    return controller.signal;
  };
  return () => {
    generation++;
  };
}
