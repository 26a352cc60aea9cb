import { isStructural } from '../compare/difference.ts';
import type { KnownEntry, Pin } from '../core/known-entry.ts';
import type { KnownEntries } from '../known/entries.ts';
import { generalMatchFor } from '../known/entries.ts';
import { isAbsorbed } from './absorbed-pins.ts';
import type { AbsentEntry, VotedCase } from './results.ts';

/**
 * The suite's own known differences that the cases should have shown and did not. `suiteCases` are the ids of all its
 * cases, also those that did not run.
 */
export function findAbsentEntries(voted: VotedCase[], suiteCases: string[], known: KnownEntries): AbsentEntry[] {
  const judged = voted.filter(({ problem }) => !problem);
  const seen = new Set<KnownEntry | Pin | undefined>();
  for (const { id, differences, outvoted } of judged)
    for (const difference of [...differences, ...outvoted]) {
      // A difference that a later release counts as cosmetic has not gone anywhere.
      const pinned = known.pinFor(id, difference);
      seen.add(pinned?.entry).add(pinned?.pin);
      if (isStructural(difference)) seen.add(generalMatchFor(difference, known.entries)?.entry);
    }
  for (const { id, differences } of judged) {
    const missed = known.pinsOf(id).filter(({ entry, pin }) => !entry.pinsEverything && !seen.has(pin));
    const recognised = differences
      .filter((each) => missed.length > 0 && each.recognised)
      .map((each) => known.pinOf(id, each));
    for (const { entry, pin } of missed) if (isAbsorbed(pin, recognised)) seen.add(entry).add(pin);
  }
  const judgedIds = new Set(judged.map(({ id }) => id));
  const wholeSuite = suiteCases.every((id) => judgedIds.has(id));

  return known.entries
    .filter((entry) => entry.owned && !entry.intermittent && known.isForTheseLanguages(entry))
    .flatMap((entry): AbsentEntry[] => {
      const pins = entry.pins.filter((pin) => !seen.has(pin) && (wholeSuite || judgedIds.has(pin.case ?? '')));
      // An entry without pins could show in any case, so only a run of them all can tell that it is gone.
      if (pins.length === 0 && (seen.has(entry) || !wholeSuite)) return [];
      return [
        {
          id: entry.id,
          title: entry.title,
          stale: known.isForTheseVersions(entry),
          ...changeOf(entry, pins, seen.has(entry), judged, known),
          pins,
        },
      ];
    });
}

/** What became of an entry, told from the cases whose pins were not seen. */
function changeOf(
  entry: KnownEntry,
  missed: Pin[],
  stillOccurs: boolean,
  judged: VotedCase[],
  known: KnownEntries,
): Pick<AbsentEntry, 'change' | 'breaksRules'> {
  const showings = judged
    .filter(({ id }) => missed.some((pin) => pin.case === id))
    .flatMap(({ id, differences }) =>
      differences.filter(isStructural).map((difference) => ({ difference, match: known.match(id, difference) })),
    );
  const breaksRules = showings.some(({ difference }) => difference.side !== undefined);
  const isWorse = showings.some(({ match }) => !match?.pin && !match?.excuses);
  const remainsHere = showings.some(({ match, difference }) => match?.entry === entry && !difference.side);
  if (isWorse || (breaksRules && !remainsHere)) return { change: 'changed', breaksRules };
  return { change: stillOccurs ? 'partly-fixed' : 'gone', breaksRules };
}
