/** Where in a run something happened. */
export interface Position {
  /** Counted from 0. */
  turn: number;
  /** Empty outside concurrent work. */
  branch: string;
  /** The session's step within the turn, counted from 0 on the side that has it. */
  step: number;
  /** The scripted reply that the model had last given on that branch, counted from 0. */
  reply?: number;
}

/** Negative when `a` comes first. Both must be from one side. */
export const byPosition = (a: Position, b: Position): number => a.turn - b.turn || a.step - b.step;

/** Half a step earlier or later, for what lies between two steps. */
export const justBefore = (position: Position): Position => ({ ...position, step: position.step - 0.5 });
export const justAfter = (position: Position): Position => ({ ...position, step: position.step + 0.5 });

/** Whether one branch is the other, or lies above it. */
export const isOnOrAbove = (branch: string, other: string): boolean =>
  branch === '' || branch === other || other.startsWith(`${branch}.`);

/** A node tool runs on a branch that is named after its call. */
export const isNodeToolBranch = (branch: string): boolean => branch.includes('@‹');

/** Whether two branches are one, or one lies below the other. */
export const areInLine = (a: string, b: string): boolean => isOnOrAbove(a, b) || isOnOrAbove(b, a);
