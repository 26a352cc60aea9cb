import { isStructural } from '../compare/difference.ts';
import type { KnownEntry, Pin } from '../core/known-entry.ts';
import type { KnownEntries } from '../known/entries.ts';
import type { Unseen, VotedCase } from './results.ts';

/**
 * The suite's own known differences that the cases should have shown and did not. `suiteCases` are the ids of all its
 * cases, also those that did not run.
 */
export function findUnseen(voted: VotedCase[], suiteCases: string[], known: KnownEntries): Unseen[] {
  const judged = voted.filter(({ problem }) => !problem);
  const matches = judged.flatMap(({ id, differences, outvoted }) =>
    [...differences, ...outvoted].filter(isStructural).map((difference) => known.match(id, difference)),
  );
  const seen = new Set<KnownEntry | Pin | undefined>(matches.flatMap((match) => [match?.entry, match?.pin]));
  const judgedIds = new Set(judged.map(({ id }) => id));
  const wholeSuite = suiteCases.every((id) => judgedIds.has(id));

  return known.entries
    .filter((entry) => entry.owned && known.isForTheseLanguages(entry))
    .flatMap((entry): Unseen[] => {
      const pins = entry.pins.filter((pin) => !seen.has(pin) && (wholeSuite || judgedIds.has(pin.case)));
      // An entry without pins could show in any case, so only a run of them all can tell that it is gone.
      if (pins.length === 0 && (seen.has(entry) || !wholeSuite)) return [];
      return [
        {
          id: entry.id,
          title: entry.title,
          stale: known.isForTheseVersions(entry),
          pins,
        },
      ];
    });
}
