/** An agent, or with `tool` one of that agent's tools. */
export interface Part {
  agent: string;
  tool?: string;
}

/** The two agents of a case. */
export interface AgentPair {
  /** The same for all cases that run these two. */
  id: string;
  name: string;
}

/** Which of its agents' parts one case ran, on either side. */
export interface Coverage {
  reached: Part[];
  unreached: Part[];
}

/** What no case of one pair of agents reached. */
export interface Unreached {
  pair: AgentPair;
  parts: Part[];
  /** Set when only earlier results use the pair, so that it cannot fail this run. */
  earlier?: boolean;
  /** How many of the pair's cases have no result. One of them may reach these parts, so they cannot fail the run. */
  withoutResult?: number;
}

export const keyOf = ({ agent, tool }: Part): string => JSON.stringify([agent, tool]);
