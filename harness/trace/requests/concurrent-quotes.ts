import { byText } from '../../core/lists.ts';
import { ancestorsOf, memberOf, type Outline } from '../../core/outline.ts';
import type { Step } from '../trace.ts';

/** The concurrent branch that an agent works on, or empty text. */
export type BranchOf = (agent: string) => string;

export function branchesOfAgents(steps: Step[], outline: Outline | undefined): BranchOf {
  // adk-js saves a model's error on no branch. Each call to a node tool has a branch of its own, with the same agents.
  const seen = new Map(
    steps.flatMap(({ author, branch, outside, kind }) =>
      outside || kind === 'error' ? [] : [[author, branch.replaceAll(/@‹[^›]*›/g, '')] as const],
    ),
  );
  // A run that fails may save no session.
  const declared = (agent: string) =>
    [agent, ...ancestorsOf(outline, agent)]
      .filter((_, index, line) => memberOf(outline, line[index + 1])?.kind === 'parallel')
      .reverse()
      .join('.');
  // A resumed agent may save its events on a shorter branch than before. Only a workflow's branches are not declared.
  const isInGraph = (agent: string) =>
    ancestorsOf(outline, agent).some((name) => memberOf(outline, name)?.kind === 'workflow');
  return (agent) => (!isInGraph(agent) && declared(agent)) || (seen.get(agent) ?? declared(agent));
}

/** Concurrent agents are quoted in whichever order they happened to finish their steps. This lists them branch by branch. */
export function inBranchOrder<Message>(
  messages: Message[],
  speakerOf: (message: Message) => string | undefined,
  branchOf: BranchOf,
): Message[] {
  let stretch = 0;
  return messages
    .map((message) => {
      const speaker = speakerOf(message);
      const branch = speaker === undefined ? '' : branchOf(speaker);
      if (branch === '') stretch++;
      return { message, branch, stretch };
    })
    .sort((a, b) => a.stretch - b.stretch || byText(a.branch, b.branch))
    .map(({ message }) => message);
}
