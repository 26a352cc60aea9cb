import type { Case } from '../core/case.ts';
import { asObject } from '../core/json.ts';
import { counter, unique, uniqueBy } from '../core/lists.ts';
import type { Observation } from '../core/observation.ts';
import { literalsIn } from '../core/outline.ts';
import type { Both } from '../core/sides.ts';
import { both, SIDES } from '../core/sides.ts';
import { eventsOf } from '../trace/build.ts';
import { partsOf } from '../trace/event-facts.ts';
import { authorOf } from '../trace/turns.ts';
import { maskedByForm } from './by-form.ts';
import { maskedByVariation } from './by-variation.ts';
import { contentOf, uuidsIn } from './content.ts';
import { settled } from './settle.ts';
import { spanOf } from './times.ts';

/** Each side's runs, with labels for new UUIDs and for the present time. A baseline's have theirs already. */
export function runsMaskedByForm(runs: Both<Observation[]>, testCase?: Case): Both<Observation[]> {
  const constants = constantsOf(runs, testCase);
  const uuids = both((side) => runs[side].map((run) => unique(uuidsIn(JSON.stringify(contentOf(run))))));
  const all = SIDES.flatMap((side) => uuids[side].flat());
  const occurrence = counter();
  const recurring = new Set(all.filter((uuid) => occurrence(uuid) > 0));
  return both((side) =>
    runs[side].map((run, index) => {
      // A date or a minute that one side counts as the present is that for the other too.
      const pair = SIDES.flatMap((each) => runs[each][index] ?? []).filter(({ saved }) => !saved);
      return run.saved ? run : maskedByForm(run, { spans: pair.map(spanOf), constants, recurring });
    }),
  );
}

/** As above, and also for whatever varies between the runs of a side. */
export function runsMaskedByVariation(
  runs: Both<Observation[]>,
  testCase: Case,
  sparesFlukes: boolean,
): Both<Observation[]> {
  const byForm = runsMaskedByForm(
    both((side) => runs[side].map((run) => (run.saved ? run : settled(run)))),
    testCase,
  );
  return both((side) => (byForm[side][0]?.saved ? byForm[side] : maskedByVariation(byForm[side], sparesFlukes)));
}

/** What the case, the agents' source, the forwarded services and a baseline supply. None of that is made up by a run. */
export function constantsOf(runs: Both<Observation[]>, testCase?: Case): string {
  const { expect: _, about: _about, ...supplied } = testCase ?? {};
  const firsts = SIDES.flatMap((side) => runs[side].slice(0, 1));
  return JSON.stringify([
    supplied,
    firsts.map((run) => [
      literalsIn(run.outline),
      run.serviceCalls?.map(({ reply }) => reply),
      run.saved && contentOf(run),
      !testCase && saidFirstBySpeakers(run),
    ]),
  ]);
}

/** A bare session comes without its case, so it has to show which UUIDs the user or the model brought in. */
function saidFirstBySpeakers({ session }: Observation): string[] {
  const mentions = eventsOf(session).flatMap((event) => {
    const said =
      authorOf(event) === 'user'
        ? event.content
        : partsOf(event).map(({ functionCall }) => asObject(functionCall).args);
    return [
      ...uuidsIn(JSON.stringify(said ?? '')).map((uuid) => ({ uuid, isSaid: true })),
      ...uuidsIn(JSON.stringify(event)).map((uuid) => ({ uuid, isSaid: false })),
    ];
  });
  return uniqueBy(mentions, ({ uuid }) => uuid).flatMap(({ uuid, isSaid }) => (isSaid ? uuid : []));
}
