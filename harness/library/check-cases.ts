import { isReadable } from '../core/case.ts';
import { InputError } from '../core/errors.ts';
import { unique } from '../core/lists.ts';
import { type AgentCheck, checkAgents } from '../runner/check-agents.ts';
import type { Execution } from '../runner/execution.ts';
import type { Suite } from '../suite/suite.ts';

/** Loads the cases' agents and compares the twins. It throws one error for all cases and agents that cannot be used. */
export async function checkCases(cases: Suite['cases'], execution: Execution): Promise<AgentCheck[]> {
  const agents = await checkAgents(cases.filter(isReadable), execution);
  const problems = [
    ...cases.flatMap((entry) => (isReadable(entry) ? [] : [entry.problem])),
    ...agents.flatMap((agent) => agent.problems),
  ];
  if (problems.length > 0) throw new InputError(unique(problems).join('\n\n'));
  return agents;
}
