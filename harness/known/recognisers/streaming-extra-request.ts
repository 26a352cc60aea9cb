import type { Step, Turn } from '../../trace/trace.ts';
import { closingEventsOf } from '../events.ts';
import { drop, type Recogniser } from '../recogniser.ts';

/** Only a request that the script did not answer is evened out. What a model says in reply is a difference of its own. */
export const streamingExtraRequest: Recogniser = {
  id: 'streaming-extra-request',
  edits: ({ turns, onlyRequests }) =>
    turns.flatMap(({ js, index }) => {
      const extra = onlyRequests.js.filter(({ turn, reply }) => turn === index && reply === undefined);
      return extra.length > 0 && extra.length <= ignoredEndings(js) ? extra.map(drop) : [];
    }),
};

const endsTheTurn = ({ kind, name, longRunning }: Step): boolean =>
  kind === 'transfer' || longRunning === true || (kind === 'signal' && name === 'skipSummarization');

/** How many steps should have ended their agent's turn, and were followed by a closing event instead. */
function ignoredEndings(turn: Turn): number {
  const closings = new Set(closingEventsOf(turn).map(([first]) => first));
  const ending = new Set<string>();
  return turn.steps.filter((step) => {
    if (closings.has(step)) return ending.delete(step.author);
    if (endsTheTurn(step)) ending.add(step.author);
    return false;
  }).length;
}
