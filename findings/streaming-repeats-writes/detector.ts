import { sameJson } from '../../harness/core/json.ts';
import { groupBy } from '../../harness/core/lists.ts';
import { closingEventsOf, holds, savedEventsOf } from '../../harness/known/events.ts';
import { isSkip } from '../../harness/known/evidence.ts';
import { drop, type Recogniser } from '../../harness/known/recogniser.ts';
import { isStateWrite } from '../../harness/trace/steps.ts';
import type { Step, Turn } from '../../harness/trace/trace.ts';

export const recogniser: Recogniser = {
  edits: ({ turns }) =>
    turns.flatMap(({ js, only }) =>
      [...groupBy(repeatsIn(js), ({ name }) => name)].flatMap(([key, repeats]) => {
        const lone = only.js.filter((step) => isStateWrite(step) && step.name === key);
        // The write that a repeat stands for may be the one that is left over.
        const loneFirst = repeats.toSorted((a, b) => Number(lone.includes(b)) - Number(lone.includes(a)));
        return loneFirst.slice(0, lone.length).map(drop);
      }),
    ),
};

/** A streamed reply is saved as its text or thoughts, its calls and a closing event. The write on the calls stands for them all. */
function repeatsIn(turn: Turn): Step[] {
  const closings = new Set(closingEventsOf(turn).flat());
  const events = savedEventsOf(turn);
  const lastWrites = new Map<string, Step>();
  return events.flatMap((event, index) => {
    const next = events.find((each, later) => later > index && each[0].branch === event[0].branch) ?? [];
    const leadsToCalls =
      holds(event, 'text', 'thought') &&
      !holds(event, 'call') &&
      !event.some((step) => isSkip(step) || step.name === 'finishReason') &&
      (holds(next, 'call') || (holds(next, 'text') && next.some(isSkip)));
    return event
      .filter(({ kind }) => kind === 'state')
      .filter((write) => {
        const isSame = (other: Step | undefined) =>
          other?.kind === 'state' &&
          other.name === write.name &&
          other.author === write.author &&
          sameJson(other.value, write.value);
        const isRepeat = closings.has(write)
          ? isSame(lastWrites.get(`${write.author} ${write.name}`))
          : leadsToCalls && next.some(isSame);
        lastWrites.set(`${write.author} ${write.name}`, write);
        return isRepeat;
      });
  });
}
