import { canonical } from '../../core/json.ts';
import { replayingPlayers } from '../conversation/players.ts';
import type { Scenario } from '../subject.ts';
import type { Trial, Trials } from '../trials.ts';
import { smallerThan } from './deletions.ts';

const MAX_TRIALS = 150;

/** Deletes from a scenario for as long as it still shows the fork with this key. */
export async function shrink(first: Trial, key: string, trials: Pick<Trials, 'play'>): Promise<Trial> {
  // A deletion may come to nothing, since the players fill gaps.
  const tried = new Set([canonical(first.scenario)]);
  let best = first;
  let index = 0;
  for (let idle = 0, played = 0; played < MAX_TRIALS; ) {
    const candidates = smallerThan(best.scenario);
    if (idle >= candidates.length) break;
    index %= candidates.length;
    const candidate = candidates[index] as Scenario;
    const isNew = !tried.has(canonical(candidate));
    tried.add(canonical(candidate));
    const trial = isNew
      ? await trials.play(candidate, replayingPlayers(candidate.testCase.model, candidate.isAddressed))
      : undefined;
    played += Number(isNew);
    if (trial?.news.has(key) && sizeOf(trial.scenario) < sizeOf(best.scenario)) [best, idle] = [trial, 0];
    else [index, idle] = [index + 1, idle + 1];
  }
  return best;
}

/** Plain answers are left out, because deleting a transfer or a pause lets more agents speak. */
function sizeOf({
  plan,
  testCase: { queries, model, state, via, streaming, store, handover, a2aExecutor },
}: Scenario): number {
  const way =
    [via === 'a2a', via !== 'server', streaming, store, handover, a2aExecutor].filter(Boolean).length +
    Number(via === 'a2a');
  const actions = model.filter(({ turn: _turn, when: _when, text: _text, ...rest }) => Object.keys(rest).length > 0);
  return 1000 * (way + queries.length) + 10 * JSON.stringify([plan, state]).length + JSON.stringify(actions).length;
}
