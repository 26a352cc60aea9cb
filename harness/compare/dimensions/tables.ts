import { fromPointer } from '../../core/json.ts';
import { changesBetween, onBothSides } from '../changes.ts';
import type { Dimension } from '../dimension.ts';

export const tables: Dimension = {
  name: 'tables',
  compare({
    alignment: {
      traces: { reference, candidate },
    },
  }) {
    if (!reference.tables || !candidate.tables) return [];
    const changes = changesBetween(reference.tables, candidate.tables);
    // A key or an index that one side lacks matters more than the width of a column.
    changes.sort((a, b) => Number(onBothSides(a)) - Number(onBothSides(b)));
    return changes.map((change) => ({
      dimension: 'tables',
      severity: 'structural',
      kind: 'table',
      subject: fromPointer(change.pointer)[0] ?? '',
      path: `/tables${change.pointer}`,
      about: {},
      reference: change.reference,
      candidate: change.candidate,
    }));
  },
};
