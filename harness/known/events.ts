import { groupBy } from '../core/lists.ts';
import { isOutside } from '../trace/steps.ts';
import type { Step, StepKind, Turn } from '../trace/trace.ts';

/** The steps of one saved event. Text that was joined over several belongs to the last. */
export type SavedEvent = [Step, ...Step[]];

export function savedEventsOf({ steps }: Turn): SavedEvent[] {
  const saved = steps.filter((step) => !isOutside(step));
  return [...groupBy(saved, ({ lastEvent }) => lastEvent)].sort(([a], [b]) => a - b).map(([, event]) => event);
}

export const holds = (event: Step[], ...kinds: StepKind[]): boolean => event.some(({ kind }) => kinds.includes(kind));

/**
 * The events with which adk-js closes streamed replies that do not end in text. Each has no content, only the reason why
 * its reply ended, and a reply has at most one.
 */
export function closingEventsOf(turn: Turn): SavedEvent[] {
  const open = new Set<string>();
  // A reply that transfers is closed once the other agent is through, which may have handed back meanwhile.
  const suspended: string[] = [];
  const resumes = (speaker: string) =>
    suspended.includes(speaker) && suspended.splice(suspended.lastIndexOf(speaker), 1).length > 0;
  // An event's text may have been joined to a later one, such as an after-agent callback's.
  const withText = new Set(
    turn.steps.flatMap(({ kind, outside, event }) => (kind === 'text' && !outside ? [event] : [])),
  );
  return savedEventsOf(turn).filter((event) => {
    const speaker = `${event[0].branch} ${event[0].author}`;
    const endsReply = event.some(({ name, value }) => name === 'finishReason' && value === 'STOP');
    if (!holds(event, 'text', 'thought', 'media', 'call', 'result', 'error'))
      return endsReply && !withText.has(event[0].event) && (open.delete(speaker) || resumes(speaker));
    if (holds(event, 'transfer') && open.delete(speaker)) suspended.push(speaker);
    // A call to set_model_response is saved as text that skips summarisation.
    const isStructuredAnswer = holds(event, 'text') && event.some(({ name }) => name === 'skipSummarization');
    if (holds(event, 'call', 'media') || isStructuredAnswer) open.add(speaker);
    return false;
  });
}
