import { canonical, sameJson } from '../../harness/core/json.ts';
import { groupBy } from '../../harness/core/lists.ts';
import { byPosition } from '../../harness/core/position.ts';
import type { Language } from '../../harness/core/sides.ts';
import { LANGUAGES } from '../../harness/core/sides.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { savedSteps } from '../../harness/known/evidence.ts';
import type { Fact, Step, Trace } from '../../harness/trace/trace.ts';

export const cause: Cause = {
  occurrences: ({ requests, traces }) => {
    // A recogniser respells a saved result, but not an item of history that has no counterpart.
    const saved = traces.js.turns.flatMap(savedSteps).filter(({ recordedValue }) => recordedValue !== undefined);
    const respelt = ({ name, value }: Fact) =>
      saved.find((step) => step.name === name && sameJson(step.recordedValue, value))?.value ?? value;
    const contents = (items: Fact[]) => items.map((item) => canonical([item.name, respelt(item)]));
    const answered = new Set(
      traces.js.turns.flatMap(savedSteps).flatMap(({ kind, call }) => (kind === 'result' ? [call] : [])),
    );
    return requests.flatMap(({ py, js, only, pairs }): Occurrence[] => {
      const [ours = [], theirs = []] = [py, js].map(({ history }) => history.filter(({ kind }) => kind === 'result'));
      if (sameJson(contents(ours), contents(theirs))) return [];
      // adk-js loses the results beside a request to confirm.
      const late = contents(
        LANGUAGES.flatMap((side) => answeredOutOfOrder(traces[side], js.turn, side)).filter(({ call }) =>
          answered.has(call),
        ),
      );
      const isLate = (item: Fact) => item.kind === 'result' && late.includes(contents([item]).join());
      const [lateOurs = [], lateTheirs = []] = [ours, theirs].map((items) => contents(items.filter(isLate)).sort());
      if (!sameJson(lateOurs, lateTheirs)) return [];
      const moved = [...only.py, ...only.js, ...pairs.filter((pair) => isLate(pair.js)).map((pair) => pair.py)];
      return [{ affects: 'value', explains: moved.filter(isLate) }];
    });
  },
};

/** The last results of each reply whose calls were not answered in their own order. adk-python goes by a call's first result. */
function answeredOutOfOrder({ turns }: Trace, lastTurn: number, side: Language): Step[] {
  const steps = turns.slice(0, lastTurn + 1).flatMap(savedSteps);
  const replies = groupBy(
    steps.filter(({ kind }) => kind === 'call'),
    ({ position, event }) => `${position.turn} ${event}`,
  );
  return [...replies.values()].flatMap((calls) => {
    const results = calls.map(({ call }) => steps.filter((step) => step.kind === 'result' && step.call === call));
    const places = results.flatMap((own) => own.at(side === 'py' ? 0 : -1)?.position ?? []);
    const isInOrder = places.every((place, index) => byPosition(place, places[index - 1] ?? place) >= 0);
    return isInOrder ? [] : results.flatMap((own) => own.slice(-1));
  });
}
