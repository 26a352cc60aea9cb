import { join } from 'node:path';
import { type Case, isReadable } from '../core/case.ts';
import { InputError } from '../core/errors.ts';
import { suggestion } from '../core/suggestion.ts';
import { shownPath } from '../files/paths.ts';
import type { Suite } from '../suite/suite.ts';

export const CASE = { type: 'string', demandOption: true, describe: 'Its id, or a part that only it has' } as const;

const IDS_LISTED = 20;

/** The one item that a command's argument names. `place` is where they are kept, and `none` says what is missing. */
export function onlyOne<Item extends { id: string }>(
  items: Item[],
  given: string,
  { place, none, fix }: { place: string; none: string; fix: string },
): Item {
  const wanted = given.normalize().replace(/^(?:.*\/)?cases\/(.*)\.(?:ya?ml|json)$/, '$1');
  const ids = items.map(({ id }) => id);
  const fitting = items.filter(({ id }) => (ids.includes(wanted) ? id === wanted : id.includes(wanted)));
  const [found, other] = fitting;
  if (!found)
    throw new InputError(`${shownPath(place)}: there is ${none} "${wanted}".\n${suggestion(wanted, ids) ?? fix}`);
  if (!other) return found;
  const listed = fitting.slice(0, IDS_LISTED).map(({ id }) => id);
  throw new InputError(
    `${shownPath(place)}: "${wanted}" fits several cases.\nName one of: ${listed.join(', ')}${fitting.length > IDS_LISTED ? ', …' : ''}`,
  );
}

export function caseNamed({ cases, folder }: Suite, given: string): Case {
  const found = onlyOne(cases, given, {
    place: join(folder, 'cases'),
    none: 'no case',
    fix: '`adk-parity list` shows the ids.',
  });
  if (isReadable(found)) return found;
  throw new InputError(found.problem);
}
