import { fromPointer, toPointer } from '../../core/json.ts';
import { isStateWrite } from '../../trace/steps.ts';
import { changesBetween } from '../changes.ts';
import { type Located, severityOf } from '../difference.ts';
import type { Context, Dimension } from '../dimension.ts';

export const state: Dimension = {
  name: 'state',
  owns: ({ kind }) => kind === 'state',
  compare: compareFinalState,
};

function compareFinalState({ alignment: { traces, turns, relabel }, isModelsCopy }: Context): Located[] {
  if (!traces.reference.state || !traces.candidate.state) return [];
  const lastWritten = new Map<string, number>();
  const neverReached = new Set<string>();
  for (const { index, rows, endedEarly } of turns) {
    for (const row of rows) {
      const write = row.reference ?? row.candidate;
      if (!write || !isStateWrite(write)) continue;
      lastWritten.set(write.name, index);
      if (endedEarly && !row[endedEarly]) neverReached.add(write.name);
      else neverReached.delete(write.name);
    }
  }
  return changesBetween(traces.reference.state, relabel(traces.candidate.state)).flatMap((change): Located[] => {
    const { pointer, reference, candidate } = change;
    const [key = '', ...inner] = fromPointer(pointer);
    if (neverReached.has(key)) return [];
    const kind = inner.length === 0 && (reference === undefined || candidate === undefined) ? 'state' : 'state value';
    const severity = severityOf(isModelsCopy(change));
    return [
      {
        dimension: 'state',
        severity,
        kind,
        subject: key,
        path: `/state${pointer}`,
        turn: lastWritten.get(key),
        about: { key, pointer: toPointer(inner) },
        reference,
        candidate,
      },
    ];
  });
}
