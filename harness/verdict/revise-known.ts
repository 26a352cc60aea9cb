import { isStructural } from '../compare/difference.ts';
import { canonical } from '../core/json.ts';
import type { KnownEntry, KnownRevision } from '../core/known-entry.ts';
import { groupBy, uniqueBy } from '../core/lists.ts';
import { type KnownEntries, samePlace } from '../known/entries.ts';
import type { Results } from './results.ts';

/** What `--update-known` changes, so that the pins of the cases that ran say what they showed. */
export function reviseKnown({ cases, findings, unseen, earlier, notRun }: Results, known: KnownEntries): KnownRevision {
  const showings = cases.flatMap(({ id, differences }) =>
    differences.filter(isStructural).flatMap((difference) => {
      const match = known.match(id, difference);
      // An entry that only waits for its reason already covers its gap.
      const isCovered =
        match?.pin || match?.excuses || (difference.missingFeature && match && !match.entry.pinsEverything);
      return isCovered
        ? []
        : [{ finding: difference.finding ?? '', entry: match?.entry, pin: known.pinOf(id, difference) }];
    }),
  );
  const unpinned = new Set(uniqueBy(showings, ({ pin }) => canonical(pin)));
  const revision: KnownRevision = { pins: new Map(), removed: [], added: [] };

  const isPartial = notRun.length + earlier.cases.length > 0 || cases.some(({ problem }) => problem);
  for (const gone of unseen.filter(({ stale }) => stale)) {
    const entry = known.entries.find(({ id }) => id === gone.id) as KnownEntry;
    const pins = entry.pins.flatMap((pin) => {
      if (!gone.pins.includes(pin)) return [pin];
      const successor = [...unpinned].find((showing) => samePlace(showing.pin, pin));
      if (successor) unpinned.delete(successor);
      return successor ? [successor.pin] : [];
    });
    // What needs no pin may still show in a case that did not run.
    const stillOccurs =
      findings.some(({ id }) => id === entry.id) || (isPartial && (entry.recognised || entry.feature));
    if (pins.length > 0 || (gone.pins.length > 0 && stillOccurs)) revision.pins.set(entry.id, pins);
    else revision.removed.push(entry.id);
  }

  for (const [id, group] of groupBy(unpinned, ({ finding }) => finding)) {
    const [{ entry }] = group;
    const pins = group.map(({ pin }) => pin);
    // A bundled finding's detector vouches for its cause, so its further pins need no new reason.
    if (entry?.pinsEverything) {
      revision.pins.set(entry.id, [...(revision.pins.get(entry.id) ?? entry.pins), ...pins]);
      revision.removed = revision.removed.filter((each) => each !== entry.id);
      continue;
    }
    const { title = id, feature } = findings.find((finding) => finding.id === id) ?? {};
    const gap = entry ? undefined : feature;
    revision.added.push({
      id: freeId(id, known),
      title,
      status: entry?.status ?? (gap ? 'gap' : 'undecided'),
      reason: '',
      versions: known.versions,
      feature: gap,
      pins: gap ? [] : pins,
      owned: true,
    });
  }
  return revision;
}

// A further case never slips in under an existing entry's reason.
function freeId(id: string, known: KnownEntries, attempt = 1): string {
  const numbered = attempt === 1 ? id : `${id}-${attempt}`;
  return known.entries.some((entry) => entry.owned && entry.id === numbered)
    ? freeId(id, known, attempt + 1)
    : numbered;
}
