import { readFileSync } from 'node:fs';

// A run ends when nothing is pending, so only work that was told not to hold the process open can outlive it.
const OUTLIVES_THE_RUN = /\bunref\b|\b(?:ref|persistent)\s*:\s*false/;
// What the bundler could not follow is loaded once per process, and keeps its state.
const LOADS_AT_RUN_TIME = /\bimport\((?!["']node:|["']@google\/)|\bcreateRequire\b(?! as)|\b(?:__)?require\((?!["'])/;
const CONFIGURES_A_LIBRARY = /\.config\(|\bconfig\b[^;]*from "zod|setErrorMap|globalRegistry|opentelemetry/;

/** Tells from an agent's code whether it may change the process in a way that no snapshot shows. */
export class LastingEffects {
  private readonly verdicts = new Map<string, boolean>();
  private readonly setters: string[];

  constructor(runtimeExports: object) {
    // These keep their effect in private variables.
    this.setters = Object.keys(runtimeExports).filter((name) => /^(set|register|override|maybeSet)[A-Z]/.test(name));
  }

  possibleIn(bundle: string): boolean {
    let verdict = this.verdicts.get(bundle);
    if (verdict === undefined) {
      const code = readFileSync(bundle, 'utf8');
      verdict =
        [OUTLIVES_THE_RUN, LOADS_AT_RUN_TIME, CONFIGURES_A_LIBRARY].some((pattern) => pattern.test(code)) ||
        this.setters.some((name) => code.includes(name));
      this.verdicts.set(bundle, verdict);
    }
    return verdict;
  }
}
