import { canonical } from '../../harness/core/json.ts';
import { toolOf } from '../../harness/core/outline.ts';
import type { Cause } from '../../harness/known/cause.ts';
import { savedSteps } from '../../harness/known/evidence.ts';
import { savesNoSteps } from '../../harness/known/tools-around.ts';
import { sentUnanswered } from '../../harness/known/unanswered-calls.ts';
import type { RequestTrace, Step, Trace } from '../../harness/trace/trace.ts';

export const cause: Cause = {
  symptoms: (run) =>
    run.requests.flatMap((request) => sentUnanswered(request, (tool) => isRunning(run, request, tool))),
};

function isRunning(run: Trace, { turn, agent, tools }: RequestTrace, tool: string): boolean {
  if (savesNoSteps(run, agent)) {
    const declared = toolOf(run.outline, tool, agent);
    // The outline may lack an agent that code launches, but both runtimes say it in the tool's description.
    return declared ? declared.longRunning === true : /long.?running/i.test(canonical(tools[tool]));
  }
  const steps = run.turns.slice(0, turn + 1).flatMap(savedSteps);
  const isAnswered = (job: Step) =>
    steps.some(({ kind, call, author }) => kind === 'result' && call === job.call && author !== 'user');
  return steps.some((step) => step.longRunning && step.name === tool && !isAnswered(step));
}
