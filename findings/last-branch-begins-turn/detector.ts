import { byPosition } from '../../harness/core/position.ts';
import { LANGUAGES } from '../../harness/core/sides.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { lacksHistory, liesIn, savedSteps } from '../../harness/known/evidence.ts';
import { quotesAny } from '../../harness/known/parted-texts.ts';
import type { HistoryItem, RequestTrace, Trace } from '../../harness/trace/trace.ts';

export const cause: Cause = {
  raceIn: 'both',
  occurrences: (view) =>
    view.requests.flatMap((request): Occurrence[] => {
      const [ours = [], theirs = []] = LANGUAGES.map((side) => lastWordsOfBranch(view.traces[side], request[side]));
      const areRivals = ours.length > 0 && theirs.length > 0 && ours[0]?.speaker !== theirs[0]?.speaker;
      return areRivals ? [{ affects: 'value', explains: [...ours, ...theirs] }] : [];
    }),
};

/** What a request opens with, where that is all that it quotes, and the last that a branch of a parallel agent has said. */
function lastWordsOfBranch(run: Trace, { agent, history, turn, position }: RequestTrace): HistoryItem[] {
  const speaker = history.find(({ kind }) => kind !== 'thought')?.speaker;
  if (!speaker || !run.outline || !lacksHistory(run, agent) || !liesIn(run.outline, speaker, 'parallel')) return [];
  const quoted = history.filter((item) => item.speaker !== undefined);
  const own = savedSteps(run.turns[turn] ?? { steps: [] }).filter(
    (step) => step.author === speaker && step.role && byPosition(step.position, position) < 0,
  );
  const said = own.filter(({ event }) => event === own.at(-1)?.event);
  return quoted.every((item) => item.speaker === speaker && quotesAny(item, said)) ? quoted : [];
}
