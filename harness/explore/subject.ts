import type { Difference } from '../compare/difference.ts';
import type { Case } from '../core/case.ts';
import type { KnownEntry } from '../core/known-entry.ts';
import type { Observation } from '../core/observation.ts';
import type { Both } from '../core/sides.ts';
import type { Players } from '../runner/improviser.ts';
import type { Plan } from './agents/plan.ts';

export interface Scenario {
  testCase: Case;
  /** Stands in for the case's agent. */
  plan?: Plan;
  /** Whether each reply says whose it is. */
  isAddressed: boolean;
}

/** What is explored: generated agents, or a suite's own. */
export interface Subject {
  known: KnownEntry[];
  /** How many scenarios with one key are shrunk, since several causes may share it. */
  samples: number;
  /** The scenario lacks its replies and the user's answers, which the players give. */
  draw(index: number): { scenario: Scenario; players: Players };
  /** What stays the same about an unexplained fork in other scenarios, and while one is shrunk. */
  keyOf(difference: Difference, finding: string, observations: Both<Observation>): string;
  /** Whether a failure of both sides is the scenario's own doing. */
  foresees(scenario: Scenario, observations: Both<Observation>): boolean;
  /** Is shown the scenarios in their order, a batch at a time. */
  learn?(reference: Observation): void;
}

export const failureOf = ({ turns }: Observation): string | undefined => {
  const failed = turns.find(({ outcome }) => outcome === 'failed');
  return failed && (failed.detail ?? '');
};
