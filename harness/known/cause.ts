import type { Located } from '../compare/difference.ts';
import { toPointer } from '../core/json.ts';
import type { RuleName } from '../core/rules.ts';
import type { Language } from '../core/sides.ts';
import type { HistoryItem, RequestTrace, Step, Trace, Turn } from '../trace/trace.ts';
import type { CheckName } from './side-checks.ts';
import type { PyJs, View } from './view.ts';

/**
 * Knows one difference that cannot be evened out, because the runs really go different ways. It looks at what the
 * recognisers have left.
 */
export interface Cause {
  /** Set for a race within a runtime, by which two of its own runs can differ too. */
  raceIn?: Language | 'both';
  /** Where it occurs, on evidence from both sides. */
  occurrences?(view: View): Occurrence[];
  /** What one runtime shows of it by itself, which explains the rules that this side breaks, whatever the other did. */
  symptoms?(run: Trace, runtime: Language): Symptom[];
}

/** A step; an item of history; a request that one side lacks; a turn's outcome; or any differences that pass a test. */
export type Target = Step | HistoryItem | RequestTrace | Turn | ((difference: Located) => boolean);

export interface Occurrence {
  /**
   * What may follow from it. `value`: copies of what it explains. `branch`: also the rest of its branch, until the runs
   * agree again. `run`: also what concurrent branches never reached.
   */
  affects: 'value' | 'branch' | 'run';
  /** What it accounts for itself. The runs fork at the first of these. */
  explains: Target[];
  /** For a fork that shows only in what comes next: the last step that the sides share. */
  after?: PyJs<Step>;
  /** Set when later nodes of the turn may be handed other values than the traces show. */
  altersInput?: boolean;
  /** Set when the sides take up the whole turn from different places, so that no branch is beside the fork. */
  spansBranches?: boolean;
}

export interface Symptom {
  turn: number;
  /** The rules of `expect` that it can break. */
  rules: RuleName[];
  /** The checks of each side that it can fail, besides those that read what `rules` do. */
  checks?: CheckName[];
  /** For the rule `state`: the keys that it can have changed, where they are known. */
  keys?: string[];
}

/** The differences of a request that lie at or below a pointer, such as `/instruction`. */
export const within =
  (request: RequestTrace, pointer: string) =>
  ({ about }: Located): boolean =>
    (about.requests?.reference === request || about.requests?.candidate === request) &&
    `${about.pointer}/`.startsWith(`${pointer}/`);

/** The differences in a step's value that lie at or below these keys. */
export const below =
  (step: Step, ...keys: string[]) =>
  ({ about }: Located): boolean =>
    (about.steps?.reference === step || about.steps?.candidate === step) &&
    `${about.pointer}/`.startsWith(`${toPointer(keys)}/`);

/** The difference in the thought signature of an item of history. */
export const signatureOf =
  (item: HistoryItem) =>
  ({ about }: Located): boolean =>
    (about.items?.reference === item || about.items?.candidate === item) &&
    Boolean(about.pointer?.endsWith('/@signature'));

/** The differences in how these steps are ordered or grouped into events, but not in their values. */
export const arrangementOf =
  (steps: Step[]) =>
  ({ kind, about }: Located): boolean =>
    (kind === 'order' || kind === 'grouping') &&
    [about.steps?.reference, ...(about.group ?? [])].some((step) => step !== undefined && steps.includes(step));
