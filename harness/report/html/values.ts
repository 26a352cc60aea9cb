import { diffWordsWithSpace } from 'diff';
import { type Both, both, SIDES } from '../../core/sides.ts';
import type { VotedDifference } from '../../verdict/results.ts';
import { differenceCells, turnOf } from '../cells.ts';
import { type Content, html, link, type Markup, table } from './markup.ts';

export const CELL_LENGTH = 1200;

/** Two texts with the words marked in which they differ. */
export function markedCells(texts: Both<string>, names: Both<string>): Markup {
  const changes = diffWordsWithSpace(texts.reference, texts.candidate, { maxEditLength: 60 });
  const cells = both((side) => {
    const own = changes?.filter(({ added, removed }) => (side === 'reference' ? !added : !removed));
    return (
      own?.map(({ added, removed, value }) => (added || removed ? html`<mark>${value}</mark>` : value)) ??
      html`<mark>${texts[side]}</mark>`
    );
  });
  return sideCells(cells, names);
}

export const sideCells = (cells: Both<Content>, names: Both<string>): Markup =>
  html`${SIDES.map((side) => html`<td class="value" data-label="${names[side]}">${cells[side]}</td>`)}`;

/** `about` gives each row's case or finding. */
export function differenceTable<Row extends VotedDifference>(
  rows: Row[],
  names: Both<string>,
  about: (row: Row) => Markup | undefined,
): Markup {
  const lines = rows.map(
    (row) =>
      html`<tr><td>${[row.dimension, turnOf(row)].filter(Boolean).join(', ')} ${about(row)}<br><code>${row.path}</code>${row.note && html`<br><small>${row.note}</small>`}</td>${markedCells(differenceCells(row, CELL_LENGTH), names)}<td data-label="Votes">${row.votes}</td></tr>`,
  );
  return table(['Where', names.reference, names.candidate, 'Votes'], lines, 'differences');
}

export const findingLink = ({ finding }: VotedDifference): Markup | undefined =>
  finding ? html`· ${link('finding', finding)}` : undefined;
