const SHARE_OF_TIME = 0.01;
const NEGLIGIBLE_MS = 5;
const MAX_DELAY_MS = 5000;

/**
 * Saves after each case. Once saving takes noticeably long, as in a large suite, cases that finish in quick succession
 * share a save, a few seconds later at most.
 */
export class Checkpoints {
  private notBefore = 0;
  private timer?: NodeJS.Timeout;

  constructor(private readonly save: () => void) {}

  request(): void {
    const wait = this.notBefore - performance.now();
    if (wait <= 0) this.saveNow();
    else this.timer ??= setTimeout(() => this.saveLate(), wait);
  }

  close(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  private saveNow(): void {
    this.close();
    const start = performance.now();
    this.save();
    this.notBefore =
      performance.now() +
      Math.min(MAX_DELAY_MS, Math.max(0, performance.now() - start - NEGLIGIBLE_MS) / SHARE_OF_TIME);
  }

  private saveLate(): void {
    try {
      this.saveNow();
    } catch {
      // The next case's save, or the last one, meets the same fault and reports it.
    }
  }
}
