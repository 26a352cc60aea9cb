import { fromPointer, toPointer } from '../../core/json.ts';
import { SIDES } from '../../core/sides.ts';
import { changesBetween, onBothSides } from '../changes.ts';
import { type Located, severityOf } from '../difference.ts';
import type { Context, Dimension } from '../dimension.ts';
import { isPair } from '../sequence.ts';

export const artifacts: Dimension = {
  name: 'artifacts',
  owns: ({ kind }) => kind === 'artifact',
  compare: compareUnrecorded,
};

/** The content of what both sides record is compared with its step. Code can also store an artifact without one. */
function compareUnrecorded({ alignment: { traces, turns, relabel }, isModelsCopy }: Context): Located[] {
  const { reference, candidate } = traces;
  if (!reference.artifacts || !candidate.artifacts || turns.some(({ endedEarly }) => endedEarly)) return [];
  const rows = turns.flatMap((turn) => turn.rows).filter((row) => SIDES.some((side) => row[side]?.kind === 'artifact'));
  return changesBetween(reference.artifacts, relabel(candidate.artifacts)).flatMap((change): Located[] => {
    const [name = '', version, ...inner] = fromPointer(change.pointer);
    const own = rows.filter((row) => SIDES.some((side) => row[side]?.name === name));
    const isMissing = inner.length === 0 && !onBothSides(change);
    const isReported = isMissing
      ? own.some((row) => !isPair(row) || row.reference.value !== row.candidate.value)
      : own.some((row) => isPair(row) && row.reference.details && String(row.reference.value) === version);
    if (isReported) return [];
    return [
      {
        dimension: 'artifacts',
        severity: severityOf(isModelsCopy(change)),
        kind: 'stored artifact',
        subject: name,
        path: `/artifacts${change.pointer}`,
        about: { pointer: toPointer(inner) },
        reference: change.reference,
        candidate: change.candidate,
      },
    ];
  });
}
