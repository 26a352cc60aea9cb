import { type Outline, toolOf } from '../core/outline.ts';
import { isNodeToolBranch } from '../core/position.ts';
import { LANGUAGES } from '../core/sides.ts';
import { errorInResult } from '../trace/framework.ts';
import type { Occurrence } from './cause.ts';
import { answerOf, failureWith, savedSteps } from './evidence.ts';
import { wordsOfFailure } from './forks/unexplained/failure.ts';
import { membersInside } from './tools-around.ts';
import type { View } from './view.ts';

/**
 * The turns that adk-python fails in words from the source of a tool, while adk-js was asked to run a tool with the same
 * words and shows no result of it. That is all the evidence there is where adk-js loses or swallows its error.
 */
export function raisedInTools({ begun, traces }: View, fits: (tool: string) => boolean): Occurrence[] {
  return begun.flatMap(({ py, js, index }): Occurrence[] => {
    const asked = traces.js.requests.filter(({ turn }) => turn <= index).flatMap(answerOf);
    const results = savedSteps(js).filter(
      (step) => step.kind === 'result' && step.author !== 'user' && !errorInResult(step),
    );
    const answered = savedSteps(py).filter(({ kind, author }) => kind === 'result' && author !== 'user');
    const countIn = (steps: typeof results, tool: string) => steps.filter(({ name }) => name === tool).length;
    const tools = asked.filter(
      ({ kind, name }) => kind === 'call' && fits(name) && countIn(results, name) <= countIn(answered, name),
    );
    const isOwn = (words: string) =>
      tools.some(({ name }) =>
        LANGUAGES.every((side) =>
          wordsIn(traces[side].outline, name).some((text) => wordsOfFailure(words).startsWith(text)),
        ),
      );
    const explains = failureWith(py, isOwn);
    // An A2A task fails for the error of a node inside a tool, also where the run goes on.
    const isInTool = savedSteps(js).some(({ kind, branch }) => kind === 'error' && isNodeToolBranch(branch));
    const hasEnded = failureWith(js, isOwn).includes(js) && !(isInTool && js.outcome === 'completed');
    return explains.length > 0 && !hasEnded ? [{ affects: 'run', explains }] : [];
  });
}

function wordsIn(outline: Outline | undefined, tool: string): string[] {
  const inner = membersInside(outline, tool).flatMap((member) => [member, ...Object.values(member.tools)]);
  return [toolOf(outline, tool), ...inner].flatMap((code) => code?.literals ?? []).filter((text) => text.length > 5);
}
