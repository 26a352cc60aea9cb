/// <reference lib="esnext.disposable" preserve="true" />
// What these types import is checked by every user's compiler, so they keep clear of Node's and the dependencies' types.
import type { Observation } from '../core/observation.ts';
import type { Both, RuntimeVersion } from '../core/sides.ts';
import type { CaseResult, Finding } from '../verdict/results.ts';
import type { CaseInput } from './case-input.ts';

interface SuiteOptions {
  /**
   * The folder with `agents/`, known differences and, for runs by id, `cases/`. By default the current folder if it has
   * any of them, else the bundled suite.
   */
  suite?: string | URL;
  /** Count known differences as diverged too. */
  strict?: boolean;
}

export interface HarnessOptions extends SuiteOptions {
  /**
   * `py` or `js`, optionally with `@VERSION` or `@PATH`, or `saved@DIR` for a baseline. The default is `py`, or the language
   * of parity.yaml's two agents.
   */
  reference?: string;
  /** A runtime, written the same way. The default is `js`, or the language of parity.yaml's two agents. */
  candidate?: string;
  /** Runs of a case on each side. The default is 3. */
  repeats?: number;
  /** Runs at a time on each side. The default is the number of cores. */
  jobs?: number;
  /** Seconds that one side may take for one repeat. The default is 60. */
  timeout?: number;
  /** Start a fresh process for each run, instead of using warm workers. */
  cold?: boolean;
  /** A PostgreSQL server for `store: postgres`, as a URL. The default is an embedded one. */
  postgres?: string;
  /** Variables for every agent: their values, or the names of those to pass on from this process. */
  env?: Record<string, string> | readonly string[];
  /** Keeps the raw files of each call in a new folder below this one. */
  out?: string | URL;
  /** Stops the runs under way. They, and all later ones, reject with its reason. */
  signal?: AbortSignal;
  /** Receives what the command would print meanwhile, such as that a runtime is being installed. */
  notify?: (message: string) => void;
}

export interface JudgeOptions extends SuiteOptions {
  /** Set for observations of a run with `--live`, whose wording varies. */
  live?: boolean;
}

/** A case of `results.json`, with the findings that its differences name. */
export interface RunResult extends CaseResult {
  findings: Finding[];
  /** Where the raw files are. Only with the option `out`. */
  folder?: string;
}

/** One repeat: its folder, or each side's observation as data or as the path of an `observation.json`. */
export type StoredRepeat = string | Both<Observation | string>;

/** Each method takes a case, or the id of one in the suite, and rejects with an `InputError` if it is not valid. */
export interface Harness extends AsyncDisposable {
  /** What each side runs on. */
  readonly runtimes: Both<RuntimeVersion>;
  /** Runs the case on both sides and judges it. An agent that does not load gives the verdict `broken`. */
  run(testCase: CaseInput | string): Promise<RunResult>;
  /** Runs the case once on each side, and judges nothing. */
  observe(testCase: CaseInput | string): Promise<Both<Observation>>;
  /** Judges observations as the repeats of one run. */
  judge(testCase: CaseInput | string, repeats: readonly StoredRepeat[]): Promise<RunResult>;
  /** Waits for the runs under way, then ends the workers and removes the scratch files. */
  close(): Promise<void>;
}
