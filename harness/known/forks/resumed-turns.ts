// Both runtimes rebuild a paused run from its events. So a cause that has changed those can part the runs anew on
// resuming, however alike they looked at the pause.

import type { Located } from '../../compare/difference.ts';
import { isPair } from '../../compare/sequence.ts';
import { SIDES } from '../../core/sides.ts';
import { isOutside } from '../../trace/steps.ts';
import type { Trace } from '../../trace/trace.ts';
import { holds } from '../events.ts';
import { callOf, hasFailed, pendingBefore, savedSteps } from '../evidence.ts';
import { stepOf } from './agreement.ts';
import type { Fork } from './fork.ts';
import type { Reach } from './reach.ts';
import type { Timeline } from './timeline.ts';

/** The named fork in the paused run that this event, which only one side has, takes up. A failure is never put down to it. */
export function forkOfPausedRun(difference: Located, reaches: Reach[], timeline: Timeline): Fork | undefined {
  const { traces, turns } = timeline.alignment;
  const row = turns[difference.turn ?? -1];
  if (!row || SIDES.some((side) => !row[side] || hasFailed(row[side])) || !isLoneEvent(difference, timeline))
    return undefined;
  const first = Math.min(...SIDES.map((side) => firstTurnOfRun(traces[side], row.index)));
  return reaches.findLast(
    ({ fork, start: { reference } }) =>
      fork.credit.cause && fork.head && first <= reference.turn && reference.turn < row.index,
  )?.fork;
}

function isLoneEvent({ kind, about: { steps, requests, group = [] } }: Located, timeline: Timeline): boolean {
  if (kind === 'request') return (requests?.reference ?? requests?.candidate)?.isAnswerSaved === true;
  // The results of two different calls are two lone events that were paired by their tool.
  if (kind === 'result pairing') return stepOf(steps ?? {}).author !== 'user';
  if (!steps || isPair(steps) || isOutside(stepOf(steps)) || holds(group, 'error')) return false;
  return !timeline.sharesEvent(steps.reference ? 'reference' : 'candidate', stepOf(steps));
}

function firstTurnOfRun(run: Trace, index: number): number {
  const turn = run.turns[index];
  if (!turn || index === 0 || turn.seeded) return index;
  const answers = savedSteps(turn).filter(({ author, kind }) => author === 'user' && kind === 'result');
  // adk-js takes a waiting workflow up again on any message.
  const waiting = pendingBefore(run, index).filter(({ node, nodeIsImplied }) => node !== '' && !nodeIsImplied);
  const calls = [...answers.flatMap((answer) => callOf(run, answer) ?? []), ...waiting];
  const paused = Math.min(turn.continuesInvocation ? index - 1 : index, ...calls.map(({ position }) => position.turn));
  return paused < index ? firstTurnOfRun(run, paused) : index;
}
